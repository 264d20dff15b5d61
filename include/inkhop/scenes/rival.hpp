#pragma once

#include <optional>
#include <string>

#include "inkhop/sim/replay.hpp"

namespace inkhop {

/// Someone else's run, raced in place of the player's own best.
struct Rival {
    std::string name;  ///< as in "You beat the author"
    std::uint64_t level_hash = 0;
    std::vector<Input> inputs;
    std::optional<int> winning_ticks;  ///< none if it never reaches the exit
};

/// What a fast route is called.
inline constexpr const char* gold_ghost_name = "the gold ghost";

/// The race begins at the run's last restart.
Rival rival_of(std::string name, Level level, std::span<const Input> inputs);

/// How a win in that time compares.
std::string race_result(const Rival& rival, int ticks);

}  // namespace inkhop
