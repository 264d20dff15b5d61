#pragma once

#include <memory>
#include <optional>

#include "inkhop/shell/context.hpp"
#include "inkhop/shell/scene.hpp"
#include "inkhop/store/course.hpp"

namespace inkhop {

/// Why a timed run can set no record.
enum class RunFlaw : std::uint8_t { none, assisted, level_changed };

/// One run of a course against the clock, as far as it has got.
struct TimedRun {
    Course course;
    std::optional<CourseRecord> best;  ///< as it was at the start, and never a stale one
    std::vector<Split> splits{};
    int deaths = 0;
    RunFlaw flaw = RunFlaw::none;

    bool is_over() const { return splits.size() == course.levels.size(); }
    /// On its clock at the last win.
    int ticks() const { return splits.empty() ? 0 : splits.back().ticks; }
    /// How far behind the best run that split was: less than 0 if ahead. Nothing without a best run.
    std::optional<int> ticks_behind(std::size_t split) const;
    bool sets_a_record() const;
};

/// Opens its first level. Each win opens the next, and the last opens the splits.
Next begin_timed_run(Context& context, const Course& course);

std::unique_ptr<Scene> splits_screen(Context& context, TimedRun run);

// For a time that is behind the best run by that much.
/// Like "+1.25" and "-0.40".
std::string gap_text(int ticks_behind);
Colour gap_colour(int ticks_behind);

}  // namespace inkhop
