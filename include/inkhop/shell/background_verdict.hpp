#pragma once

#include <optional>

#include "inkhop/solver/background_solver.hpp"
#include "inkhop/view/world/overlays.hpp"

namespace inkhop {

ReachPicture picture_of(const Reach& reach);

/// Finds out on another thread whether a level can be beaten. The verdict comes first, as it is quick, and a survey of
/// all that can be reached follows it.
class BackgroundVerdict {
public:
    explicit BackgroundVerdict(SolveLimits limits = {}) : limits_(std::move(limits)) {}

    /// Searches from the level's start. The last picture stays until there is a new one, so that it does not flicker.
    void start(Level level);
    /// Drops the search and its verdict.
    void cancel();
    void forget_picture() { reach_ = {}; }
    /// True if there is something new to show.
    bool poll();

    bool has_started() const { return level_.has_value(); }
    /// Nothing while the search is on.
    const std::optional<Solution>& solution() const { return solution_; }
    const ReachPicture& reach() const { return reach_; }

private:
    SolveLimits limits_;
    BackgroundSolver solver_;
    std::optional<Level> level_;
    std::optional<Solution> solution_;
    ReachPicture reach_;
};

}  // namespace inkhop
