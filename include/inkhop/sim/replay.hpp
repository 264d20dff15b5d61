#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "inkhop/sim/level.hpp"

namespace inkhop {

/// A run, as the input of each tick.
struct Replay {
    static constexpr int max_ticks = 24 * 60 * 60 * ticks_per_second;

    std::vector<Input> inputs;
    // What it was recorded on, as far as it says.
    std::optional<int> physics;
    std::optional<std::uint64_t> level_hash;
    std::optional<RuleSet> rules;

    friend bool operator==(const Replay&, const Replay&) = default;
};

/// Those inputs, marked as recorded on that level.
Replay make_replay(const Level& level, std::vector<Input> inputs);

/// False if the replay names another level or another version of the physics.
bool fits(const Replay& replay, const Level& level);

/// Steps `level` to the end of the inputs or to the win, and returns how many ticks that took.
int play_through(Level& level, std::span<const Input> inputs);
/// Likewise, calling `after_tick` with the number of each tick, from 1, and its events.
int play_through(Level& level, std::span<const Input> inputs, FunctionRef<void(int, const Events&)> after_tick);

}  // namespace inkhop
