#include "inkhop/scenes/timed_run.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "inkhop/scenes/opening.hpp"
#include "inkhop/scenes/play_scene.hpp"
#include "inkhop/sim/tuning.hpp"
#include "inkhop/view/interface/hud.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

/// Just long enough to see that the gate was reached.
constexpr int timed_celebration_ticks = 20;

Next open_next_of(Context& context, TimedRun run);

/// A level of a timed run. Its clock counts every tick that is played, through deaths and restarts.
class TimedLevel : public PlayScene {
public:
    TimedLevel(Context& context, PlayRequest request, TimedRun run)
        : PlayScene(context, std::move(request)),
          shared_(context),
          run_(std::move(run)),
          number_(run_.splits.size() + 1),
          ticks_before_(run_.ticks()),
          expected_hash_(run_.course.levels[number_ - 1]->summary().hash) {}

    Next update() override {
        if (!level().won()) {
            Next next = PlayScene::update();
            follow_attempt();
            return next;
        }
        celebrate();
        if (++ticks_won_ < timed_celebration_ticks) return {};
        Next next = run_.is_over() ? Next::open(splits_screen(shared_, run_)) : open_next_of(shared_, run_);
        return next.stays() ? Next::back() : std::move(next).after_closing(1);
    }

    void draw(Canvas& canvas, float alpha) const override {
        PlayScene::draw(canvas, alpha);
        const std::optional<int> behind =
            run_.splits.empty() ? std::nullopt : run_.ticks_behind(run_.splits.size() - 1);
        const Boxf box = Boxf::at({canvas.size().x - 16 - 236, hud_bottom}, {236, run_.best ? 84.0F : 56.0F});
        canvas.draw_panel(Art::card, box);
        const float top = box.top + 27;
        canvas.text(fmt::format("{}/{}", number_, run_.course.levels.size()), {box.left + 20, top},
                    line_style(text_size::small, Align::left, colours::pencil));
        canvas.text(
            time_text(clock()), {box.left + 104, top},
            line_style(text_size::body, Align::left, run_.flaw == RunFlaw::none ? colours::ink : colours::pencil));
        if (!run_.best) return;
        if (behind)
            canvas.text(gap_text(*behind), {box.left + 20, top + 29},
                        line_style(text_size::small, Align::left, gap_colour(*behind)));
        canvas.text("best " + time_text(run_.best->splits[number_ - 1].ticks), {box.right - 20, top + 29},
                    line_style(text_size::small, Align::right, colours::pencil));
    }

private:
    int clock() const { return ticks_before_ + attempt().effort().ticks; }

    /// A restart clears the attempt's marks, but not the run's.
    void follow_attempt() {
        if (attempt().aid() == Aid::assisted) run_.flaw = RunFlaw::assisted;
        if (level().stage().hash() != expected_hash_) run_.flaw = RunFlaw::level_changed;
        if (!level().won()) return;
        run_.splits.push_back({expected_hash_, clock()});
        run_.deaths += attempt().effort().deaths;
        if (run_.sets_a_record()) shared_.saves.add_course_run(run_.course.key, {run_.splits, tuning::physics_version});
    }

    Context& shared_;
    TimedRun run_;
    std::size_t number_;  ///< of this level in the run, from 1
    int ticks_before_;
    std::uint64_t expected_hash_;
    int ticks_won_ = 0;
};

Next open_next_of(Context& context, TimedRun run) {
    const LevelEntry& entry = *run.course.levels[run.splits.size()];
    LevelFile file{FileWatcher(entry.path())};
    std::optional<Level> level = open_level(context, entry.path());
    if (!level) return {};
    PlayRequest request{.level = std::move(*level),
                        .key = context.shelf.key_of(entry.path()),
                        .file = std::move(file),
                        .start = StartAt::beginning,
                        .notebook = run.course.notebook,
                        .open_on = OpenOn::hero,
                        .pace = Pace::timed};
    return Next::open(std::make_unique<TimedLevel>(context, std::move(request), std::move(run)));
}

}  // namespace

std::optional<int> TimedRun::ticks_behind(std::size_t split) const {
    return best ? std::optional(splits[split].ticks - best->splits[split].ticks) : std::nullopt;
}

bool TimedRun::sets_a_record() const {
    return is_over() && flaw == RunFlaw::none && (!best || ticks() < best->ticks());
}

Next begin_timed_run(Context& context, const Course& course) {
    for (const LevelEntry* level : course.levels) level->forget_summary();
    const CourseRecord* record = course.record(context.saves.progress());
    const bool has_best = record != nullptr && !record->is_stale(course.level_hashes());
    return open_next_of(context, {course, has_best ? std::optional(*record) : std::nullopt});
}

std::string gap_text(int ticks_behind) {
    const std::string time = time_text(std::abs(ticks_behind));
    const std::size_t idle = time.starts_with("0:") ? (time[2] == '0' ? 3 : 2) : 0;
    return (ticks_behind < 0 ? "-" : "+") + time.substr(idle);
}

Colour gap_colour(int ticks_behind) {
    if (ticks_behind == 0) return colours::pencil;
    return ticks_behind < 0 ? colours::dark_green : colours::red;
}

}  // namespace inkhop
