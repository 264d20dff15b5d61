#pragma once

#include "inkhop/shell/menu_scene.hpp"
#include "inkhop/store/arranging.hpp"

// What the shelf, the lists of levels and their cards have in common.

namespace inkhop {

/// Makes the change and closes that many cards; or says why not, and stays.
Next rearrange(Context& context, FunctionRef<FileChange()> change, std::size_t cards = 1);

/// For a card: whichever of "Move earlier" and "Move later" can be done to that level's file or notebook's folder.
void add_shifts(std::vector<Choice>& list, Context& context, const std::filesystem::path& path,
                const std::string& name);
Choice deletion(Context& context, const std::filesystem::path& path, const std::string& name);

/// Ctrl+Z.
bool is_undo(const Event& event);
/// Takes back the last change, and says so.
void undo_on_shelf(Context& context);

/// Asks for its name, and opens its list of levels.
Next ask_for_new_notebook(Context& context);
Next share_notebook(Context& context, const Notebook& notebook);

/// A level or a notebook in a list.
struct Listed {
    std::filesystem::path path;
    std::string name;
};

/// Which of `after` to select when the list has changed: the one that was just moved, renamed, made or brought back.
std::optional<std::size_t> newcomer(const std::vector<Listed>& before, std::size_t selected,
                                    const std::vector<Listed>& after);

}  // namespace inkhop
