#include <fmt/format.h>

#include "byline.hpp"
#include "inkhop/core/path.hpp"
#include "inkhop/editor/screen/edited_file.hpp"
#include "inkhop/scenes/opening.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/scenes/standing_text.hpp"
#include "inkhop/store/read_file.hpp"
#include "inkhop/store/write_file.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "medal_display.hpp"
#include "refusal.hpp"
#include "shelf_actions.hpp"

namespace inkhop {
namespace {

/// The levels of one of the player's notebooks, to make, play and arrange.
class LevelListScreen : public MenuScene {
public:
    /// `notebook` is null if there is no data folder.
    LevelListScreen(Context& context, Notebook::Ptr notebook)
        : MenuScene(context, notebook ? notebook->info().name : "My levels", {.theme = Theme::yellow, .width = 860}),
          notebook_(std::move(notebook)) {}

    void enter() override {
        relist();
        context().audio.play_music(Music::title);
    }

    /// Files may have come or gone while the player was in another window.
    void handle(const Event& event) override {
        if (const auto* focus = std::get_if<FocusEvent>(&event); focus != nullptr && focus->gained) relist();
        if (is_undo(event) && notebook_) {
            undo_on_shelf(context());
            relist();
        }
        MenuScene::handle(event);
    }

    /// An undo may take this very folder back to an older name.
    Next update() override {
        const bool is_gone = notebook_ && notebook_->owner() == Owner::player && is_missing(notebook_->folder());
        return is_gone ? go_back() : MenuScene::update();
    }

    std::optional<std::filesystem::path> notebook_folder() const override {
        return notebook_ ? notebook_->folder() : std::filesystem::path();
    }

private:
    void relist() {
        const std::vector<Listed> before = listed_;
        const std::size_t selected = menu().selected();
        refresh();
        if (!before.empty()) select(newcomer(before, selected, listed_).value_or(menu().selected()));
    }

    std::vector<Choice> choices() override {
        if (!notebook_)
            return {{{"There is no folder for levels", {}, "Name one with --data-dir"}, [] { return Next{}; }}};
        notebook_ = Notebook::read(notebook_->folder(), notebook_->owner());
        for (const std::string& fault : notebook_->faults()) context().notices.post(fault);
        std::vector<Choice> list = {
            {{"Make a new level", {}, "Or put .txt files in " + path_to_utf8(notebook_->folder())},
             [this] { return make_level(); }}};
        listed_.assign(1, {});
        for (const LevelEntry& entry : notebook_->levels()) {
            list.push_back(choice_for(entry));
            listed_.push_back({entry.path(), entry.summary().name});
        }
        if (notebook_->owner() == Owner::my_levels) add_notebooks(list);
        if (!notebook_->levels().empty()) {
            list.push_back({{"Open the map", {}, "Play these levels one after another"},
                            [this] { return open_notebook(context(), notebook_); }});
            list.push_back({{"Share", {}, "Write these levels into one zip, for a friend"},
                            [this] { return share_notebook(context(), *notebook_); }});
        }
        if (const FileChange* last = context().shelf_history.last()) {
            list.push_back({{"Undo", Remark{last->description}, "Or press Ctrl+Z"}, [this] {
                                undo_on_shelf(context());
                                return Next{};
                            }});
        }
        return list;
    }

    void add_notebooks(std::vector<Choice>& list) {
        for (const std::filesystem::path& folder : notebook_folders_in(notebook_->folder())) {
            const Notebook::Ptr inner = Notebook::read(folder, Owner::player);
            const Remark remark{"a notebook of " + count_text(std::ssize(inner->levels()), "level"), colours::hero};
            list.push_back({{inner->info().name, remark, inner->info().about},
                            [this, inner] { return Next::open(notebook_card(context(), inner), Transition::cut); }});
            listed_.push_back({folder, inner->info().name});
        }
        list.push_back({{"Make a new notebook", {}, "A set of levels with its own map, to give to a friend"},
                        [this] { return ask_for_new_notebook(context()); }});
    }

    Choice choice_for(const LevelEntry& entry) {
        const LevelSummary& summary = entry.summary();
        const LevelProgress progress = progress_on(context().saves.progress(), entry);
        Remark remark{with_byline(summary.author, standing_text(progress, summary))};
        remark.icon = art_of(medal_on(progress, entry));
        if (summary.error) remark = {*summary.error, colours::red, Art::cross};
        const std::string file_name = path_to_utf8(entry.path().lexically_relative(notebook_->folder()));
        return {{summary.name, remark, summary.error ? file_name + ": " + *summary.error : file_name}, [this, entry] {
                    return Next::open(level_card(context(), notebook_, entry, CardUse::arranging), Transition::cut);
                }};
    }

    /// A loose level can do without a name at first, but those of a set must be told apart on its map.
    Next make_level() {
        if (notebook_->owner() == Owner::my_levels) return edit_new_level(std::string(unnamed_level_stem));
        const auto take = [this](const std::string& name) {
            return edit_new_level(file_name_for(name)).after_closing(1);
        };
        const std::string suggested = fmt::format("Level {}", notebook_->levels().size() + 1);
        return Next::open(text_card(context(), {"A new level", suggested, take}), Transition::cut);
    }

    Next edit_new_level(const std::string& stem) {
        return or_refuse(context(), [&] {
            make_folder(notebook_->folder());
            return edit_file(context(), path_for_new_level(*notebook_, stem));
        });
    }

    Notebook::Ptr notebook_;
    std::vector<Listed> listed_;  ///< by row, as far as the rows are levels and notebooks
};

}  // namespace

std::unique_ptr<Scene> level_list_screen(Context& context, Notebook::Ptr notebook) {
    return std::make_unique<LevelListScreen>(context, std::move(notebook));
}

std::unique_ptr<Scene> my_levels_screen(Context& context) {
    return level_list_screen(context, context.data_folder
                                          ? Notebook::read(my_levels_folder(*context.data_folder), Owner::my_levels)
                                          : nullptr);
}

}  // namespace inkhop
