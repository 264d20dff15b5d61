#pragma once

#include <optional>
#include <string>

#include "inkhop/platform/thread_priority.hpp"
#include "inkhop/solver/background_solver.hpp"
#include "inkhop/view/world/overlays.hpp"

namespace inkhop {

ReachPicture picture_of(const Solution& solution);

/// How a level stands, at a glance.
enum class Soundness : std::uint8_t {
    looking,
    clean,     ///< beatable, and a whole survey found nothing
    doubtful,  ///< something was found, or the search could not tell
    impossible,
};

Art icon_of(Soundness soundness);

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
    /// The level that is searched, once it has started.
    const Level& level() const { return *level_; }
    /// Nothing while the search is on.
    const std::optional<Solution>& solution() const { return solution_; }
    const ReachPicture& reach() const { return reach_; }
    /// The verdict and how far the search has got.
    std::string sentence() const;
    Soundness soundness(bool has_warnings) const;
    /// The inputs that lead into each dead end in turn. Null if there is none.
    const std::vector<Input>* next_dead_end();

private:
    SolveLimits limits_;
    BackgroundSolver solver_{give_way_to_frames};
    std::optional<Level> level_;
    std::optional<Solution> solution_;
    ReachPicture reach_;
    std::size_t dead_ends_shown_ = 0;
};

}  // namespace inkhop
