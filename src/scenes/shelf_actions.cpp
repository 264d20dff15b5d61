#include "shelf_actions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "inkhop/core/path.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/store/packed_notebook.hpp"
#include "refusal.hpp"

namespace inkhop {

Next rearrange(Context& context, FunctionRef<FileChange()> change, std::size_t cards) {
    return or_refuse(context, [&] {
        context.shelf_history.apply(change());
        return Next::back(Transition::cut, cards);
    });
}

void add_shifts(std::vector<Choice>& list, Context& context, const std::filesystem::path& path,
                const std::string& name) {
    for (const Shift shift : {Shift::earlier, Shift::later}) {
        if (!can_shift(path, shift)) continue;
        list.push_back({{shift == Shift::earlier ? "Move earlier" : "Move later"}, [&context, path, name, shift] {
                            return rearrange(context, [&] { return shifting(path, name, shift); });
                        }});
    }
}

Choice deletion(Context& context, const std::filesystem::path& path, const std::string& name) {
    return {{"Delete"}, [&context, path, name] {
                Next next = rearrange(context, [&] { return deleting(path, name, data_folder_of(context)); });
                if (!next.stays()) context.notices.post(name + " is in the trash. Undo brings it back.");
                return next;
            }};
}

bool is_undo(const Event& event) {
    const auto* key = std::get_if<KeyEvent>(&event);
    return key != nullptr && key->down && !key->repeat && key->modifiers.ctrl && key->letter == 'z';
}

void undo_on_shelf(Context& context) {
    if (context.shelf_history.last() == nullptr) return context.notices.post("There is nothing to undo.");
    const std::string description = context.shelf_history.last()->description;
    try {
        context.shelf_history.undo();
        context.notices.post(fmt::format("Undone: {}.", description));
    } catch (const std::runtime_error& error) {
        refuse(context, fmt::format("Cannot undo \"{}\": {}.", description, error.what()));
    }
}

Next ask_for_new_notebook(Context& context) {
    const auto make = [&context](const std::string& name) {
        return or_refuse(context, [&] {
            const std::filesystem::path folder = make_notebook(data_folder_of(context), name);
            return Next::open(level_list_screen(context, Notebook::read(folder, Owner::player))).after_closing(1);
        });
    };
    return Next::open(text_card(context, {"A new notebook", "My notebook", make}), Transition::cut);
}

Next share_notebook(Context& context, const Notebook& notebook) {
    return or_refuse(context, [&] {
        const std::filesystem::path zip =
            write_notebook_zip(pack_notebook(notebook), outbox_folder(data_folder_of(context)));
        context.notices.post(
            fmt::format("Send this file to a friend, who drops it on the game: {}", path_to_utf8(zip)));
        return Next{};
    });
}

std::optional<std::size_t> newcomer(const std::vector<Listed>& before, std::size_t selected,
                                    const std::vector<Listed>& after) {
    std::optional<std::size_t> found;
    for (std::size_t index = 0; index < after.size(); ++index) {
        const Listed& now = after[index];
        const auto is_it = [&](const Listed& old) { return old.path == now.path && old.name == now.name; };
        if (std::any_of(before.begin(), before.end(), is_it)) continue;
        if (selected < before.size() && now.name == before[selected].name) return index;
        if (!found) found = index;
    }
    return found;
}

}  // namespace inkhop
