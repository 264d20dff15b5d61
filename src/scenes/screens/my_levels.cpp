#include "inkhop/core/path.hpp"
#include "inkhop/scenes/campaign_progress.hpp"
#include "inkhop/scenes/opening.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/shell/menu_scene.hpp"
#include "inkhop/store/write_file.hpp"

namespace inkhop {
namespace {

class MyLevelsScreen : public MenuScene {
public:
    explicit MyLevelsScreen(Context& context)
        : MenuScene(context, "My levels", {.theme = Theme::yellow, .width = 860}) {}

    void enter() override {
        MenuScene::enter();
        context().audio.play_music(Music::title);
    }

    /// Files may have come or gone while the player was in another window.
    void handle(const Event& event) override {
        if (const auto* focus = std::get_if<FocusEvent>(&event); focus != nullptr && focus->gained) refresh();
        MenuScene::handle(event);
    }

private:
    std::vector<Choice> choices() override {
        if (!context().data_folder)
            return {{{"There is no folder for levels", {}, "Name one with --data-dir"}, [] { return Next{}; }}};
        const std::filesystem::path folder = my_levels_folder(*context().data_folder);
        std::vector<Choice> list;
        list.push_back(
            {{"Make a new level", {}, "Or put .txt files in " + path_to_utf8(folder) + ", or drop one on this window"},
             [this, folder] { return make_level(folder); }});
        try {
            for (const LevelEntry& entry : list_levels(folder)) list.push_back(choice_for(entry));
        } catch (const std::runtime_error& error) {
            context().notices.post(error.what());
        }
        return list;
    }

    Choice choice_for(const LevelEntry& entry) {
        const LevelSummary& summary = entry.summary();
        const LevelProgress& progress = context().saves.progress().of(entry.key());
        Remark remark{standing_text(progress, summary)};
        if (has_par_medal(progress, summary)) remark.icon = Art::medal;
        if (summary.error) remark = {*summary.error, colours::red, Art::cross};
        const std::string file_name = path_to_utf8(entry.path().filename());
        return {{summary.name, remark, summary.error ? file_name + ": " + *summary.error : file_name},
                [this, entry] { return Next::open(level_card(context(), entry), Transition::cut); }};
    }

    Next make_level(const std::filesystem::path& folder) {
        try {
            make_folder(folder);
        } catch (const std::runtime_error& error) {
            context().notices.post(error.what());
            return {};
        }
        return edit_file(context(), free_level_path(folder, "my-level"));
    }
};

}  // namespace

std::unique_ptr<Scene> my_levels_screen(Context& context) {
    return std::make_unique<MyLevelsScreen>(context);
}

}  // namespace inkhop
