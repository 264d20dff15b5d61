#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "inkhop/core/seconds.hpp"
#include "inkhop/sim/level.hpp"
#include "inkhop/solver/dead_end.hpp"
#include "inkhop/solver/reach.hpp"
#include "inkhop/solver/slack.hpp"

namespace inkhop {

enum class Verdict : std::uint8_t {
    beatable,    ///< a route was found, and won when it was played back
    impossible,  ///< proved
    unknown,
};

std::string_view name_of(Verdict verdict);

struct SolveProgress {
    std::int64_t states = 0;  ///< tried so far
    Seconds elapsed{};
};

/// When to give up. A limit can turn an answer into `unknown`, but never into another route.
struct SolveLimits {
    Seconds budget{10};
    std::size_t memory_bytes = std::size_t{1} << 30;
    std::int64_t states = std::numeric_limits<std::int64_t>::max();  ///< unlike time, the same on every machine
    const std::atomic<bool>* cancelled = nullptr;                    ///< may be set by a thread or a signal handler
    std::function<void(const SolveProgress&)> on_progress{};         ///< called often, on the searching thread
};

struct SolveOptions {
    bool all_stars = false;            ///< the route must take every star
    bool survey = false;               ///< go on after the verdict, to fill in all of `Reach` and of `Solution`
    int hold_ticks = 1;                ///< the inputs change only every so many ticks
    std::optional<int> least_slack{};  ///< measure the route's slack, and accept no press with less than this
    SolveLimits limits{};
};

/// What a winning route did on its way.
struct RouteFacts {
    int deaths = 0;
    bool leaves_map = false;  ///< he is wholly above its top at some time
    int doors_opened = 0;
    std::optional<Cell> first_death{};
};

struct Solution {
    Verdict verdict = Verdict::unknown;
    std::string reason;           ///< one clause in lower case, which names no place
    std::vector<Input> inputs;    ///< if beatable: they win from the state that was given
    std::optional<Cell> closest;  ///< if unknown: the reached cell that came closest to the goal
    Reach reach;
    std::optional<RouteFacts> route;  ///< if beatable
    /// If beatable, and it was asked for. After a survey, it is that of the most forgiving route that was found.
    std::optional<RouteSlack> slack;
    std::optional<PressSlack> too_tight;  ///< if unknown for want of slack: the press that no route got round

    // From a survey.
    std::optional<std::vector<DeadEnd>> dead_ends;  ///< none unless the look for them ran to its end
    std::vector<Cell> bypassed_doors;               ///< a route wins by going over the top of the map instead
    bool surveyed_all = false;                      ///< no limit cut any part of it short
};

/// Searches for a way to win from the state that `level` is in. The same state and options give the same route.
Solution solve(const Level& level, const SolveOptions& options = {});

}  // namespace inkhop
