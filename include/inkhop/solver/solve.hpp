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
#include "inkhop/solver/reach.hpp"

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
    bool all_stars = false;  ///< the route must take every star
    bool survey = false;     ///< go on after the verdict, to fill in all of `Reach`
    int hold_ticks = 1;      ///< the inputs change only every so many ticks
    SolveLimits limits{};
};

struct Solution {
    Verdict verdict = Verdict::unknown;
    std::string reason;           ///< one clause in lower case, which names no place
    std::vector<Input> inputs;    ///< if beatable: they win from the state that was given
    std::optional<Cell> closest;  ///< if unknown: the reached cell that came closest to the goal
    Reach reach;
};

/// Searches for a way to win from the state that `level` is in. The same state and options give the same route.
Solution solve(const Level& level, const SolveOptions& options = {});

}  // namespace inkhop
