#pragma once

#include "inkhop/solver/solve.hpp"
#include "support/catch.hpp"
#include "support/levels.hpp"

namespace inkhop::test {

/// Bounded by states and not by time, so that a slow machine gets the same answer.
inline Solution solve_within(const Level& level, SolveOptions options = {}, int states = 400'000) {
    options.limits.budget = Seconds::max();
    options.limits.states = states;
    return solve(level, options);
}

/// The level after the solver's route, which must win.
inline Level beaten(Level level, const SolveOptions& options = {}) {
    const Solution solution = solve_within(level, options);
    CAPTURE(solution.reason);
    REQUIRE(solution.verdict == Verdict::beatable);
    REQUIRE(play_through(level, solution.inputs) == std::ssize(solution.inputs));
    REQUIRE(level.won());
    return level;
}

inline int count_presses(const std::vector<Input>& inputs) {
    int presses = 0;
    bool held = false;
    for (const Input input : inputs) {
        presses += input.jump && !held ? 1 : 0;
        held = input.jump;
    }
    return presses;
}

}  // namespace inkhop::test
