#include "inkhop/scenes/screens.hpp"
#include "inkhop/scenes/standing_text.hpp"
#include "inkhop/scenes/timed_run.hpp"
#include "inkhop/shell/menu_scene.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

class CoursesScreen : public MenuScene {
public:
    CoursesScreen(Context& context, Notebook::Ptr notebook)
        : MenuScene(context, "Timed runs", {.theme = Theme::red, .width = 720}), notebook_(std::move(notebook)) {}

    void enter() override {
        for (const LevelEntry& level : notebook_->levels()) level.forget_summary();
        MenuScene::enter();
        context().audio.play_music(Music::title);
    }

    std::optional<std::filesystem::path> notebook_folder() const override { return notebook_->folder(); }

private:
    std::vector<Choice> choices() override {
        const std::vector<Lock> locks = locks_of(*notebook_, context().saves.progress());
        std::vector<Choice> list;
        for (const Course& course : courses_of(notebook_))
            list.push_back(choice_for(course, list.empty() ? "The whole notebook" : course.name, locks));
        if (list.empty()) list.push_back({{"No level here can be played"}, [this] { return go_back(); }});
        return list;
    }

    Choice choice_for(const Course& course, const std::string& label, const std::vector<Lock>& locks) {
        const Progress& progress = context().saves.progress();
        if (const LevelEntry* shut = course.first_shut(locks)) {
            const Lock lock = locks[notebook_->index_of(*shut)];
            const std::string help = lock == Lock::level_before ? "Reach its last level first"
                                                                : lock_text(*notebook_, progress, *shut, lock);
            return {{label, Remark{"", {}, Art::padlock}, help}, [this] {
                        context().audio.play(Sound::locked);
                        return Next{};
                    }};
        }
        Remark remark{"no time yet"};
        if (const CourseRecord* record = course.record(progress)) {
            remark = record->is_stale(course.level_hashes())
                         ? Remark{time_text(record->ticks()) + " (before it changed)"}
                         : Remark{time_text(record->ticks()), colours::hero, Art::clock};
        }
        const std::string help =
            count_text(static_cast<int>(course.levels.size()), "level") + " on one clock, with no cards between";
        return {{label, remark, help}, [this, course] { return begin_timed_run(context(), course); }};
    }

    Notebook::Ptr notebook_;
};

}  // namespace

std::unique_ptr<Scene> courses_screen(Context& context, Notebook::Ptr notebook) {
    return std::make_unique<CoursesScreen>(context, std::move(notebook));
}

}  // namespace inkhop
