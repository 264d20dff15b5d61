#include "inkhop/shell/background_verdict.hpp"

#include <array>

#include "inkhop/shell/findings.hpp"
#include "inkhop/view/drawing/colours.hpp"

namespace inkhop {

ReachPicture picture_of(const Solution& solution) {
    const Reach& reach = solution.reach;
    ReachPicture picture{.passed = reach.passed};
    for (const Cell cell : reach.stood) picture.stood_on.push_back(cell.shifted(0, 1));
    for (const Vec2i feet : reach.route) picture.route.push_back(to_pixels(feet));
    for (const auto* cells : {&reach.unreached_stars, &reach.unreached_keys, &reach.unreached_exits}) {
        picture.unreached.insert(picture.unreached.end(), cells->begin(), cells->end());
    }
    for (const DeadEnd& dead_end : solution.dead_ends ? std::span(*solution.dead_ends) : std::span<const DeadEnd>()) {
        picture.points_of_no_return.push_back(dead_end.point_of_no_return);
        picture.stranded.insert(picture.stranded.end(), dead_end.floors.begin(), dead_end.floors.end());
    }
    constexpr std::array by_fairness = {colours::red, colours::orange, colours::yellow, colours::green};
    for (const PressSlack& press :
         solution.slack ? std::span(solution.slack->presses) : std::span<const PressSlack>()) {
        const Fairness fairness = fairness_of(press.ticks);
        picture.presses.push_back({to_pixels(press.feet), by_fairness[static_cast<std::size_t>(fairness)],
                                   fairness == Fairness::gentle ? 0 : press.ticks});
    }
    return picture;
}

Art icon_of(Soundness soundness) {
    return std::array{Art::clock, Art::tick, Art::tool_keys, Art::cross}[static_cast<std::size_t>(soundness)];
}

void BackgroundVerdict::start(Level level) {
    level.restart();
    level_ = level;
    solution_.reset();
    solver_.start(std::move(level), {.limits = limits_});
}

void BackgroundVerdict::cancel() {
    solver_.cancel();
    level_.reset();
    solution_.reset();
}

bool BackgroundVerdict::poll() {
    std::optional<Solution> found = solver_.poll();
    if (!found) return false;
    if (!solution_) solver_.start(*level_, {.survey = true, .limits = limits_});

    // A quick win sees little of the level, so only its route is shown until the survey is in.
    ReachPicture picture = picture_of(*found);
    if (!solution_ && found->verdict == Verdict::beatable) {
        reach_.route = std::move(picture.route);
    } else {
        reach_ = std::move(picture);
    }
    if (solution_ && solution_->verdict != Verdict::unknown && found->verdict == Verdict::unknown) {
        solution_->reach = std::move(found->reach);
    } else {
        solution_ = std::move(found);
    }
    return true;
}

std::string BackgroundVerdict::sentence() const {
    if (!solution_) return "Looking for a way through...";
    std::string words = outcome_in_short(*solution_);
    if (solution_->verdict != Verdict::beatable || solution_->surveyed_all) return words;
    return words + (solver_.busy() ? " Looking for dead ends..." : " Stopped before it had looked everywhere.");
}

Soundness BackgroundVerdict::soundness(bool has_warnings) const {
    if (solution_ && solution_->verdict == Verdict::impossible) return Soundness::impossible;
    if (!solution_ || (solver_.busy() && solution_->verdict == Verdict::beatable)) return Soundness::looking;
    return solution_->surveyed_all && !has_warnings ? Soundness::clean : Soundness::doubtful;
}

const std::vector<Input>* BackgroundVerdict::next_dead_end() {
    if (!solution_ || !solution_->dead_ends || solution_->dead_ends->empty()) return nullptr;
    return &(*solution_->dead_ends)[dead_ends_shown_++ % solution_->dead_ends->size()].inputs;
}

}  // namespace inkhop
