// A level waits for the player: at its start, where a run was left, and after a rewind.
#pragma once

#include <optional>

#include "inkhop/sim/level.hpp"

namespace inkhop {

/// Whether this ends the wait. Before the first tick there is nothing to retry.
bool is_first_move(const Input& input, const Level& level);

/// A tick to play just before a first move, if it needs one: a hero who has been put down must find the ground
/// before he can jump from it.
std::optional<Input> lead_in_to(const Input& first_move, const Level& level);

}  // namespace inkhop
