#pragma once

#include "inkhop/sim/level.hpp"

namespace inkhop {

/// The proofs are a second model of the physics. They say nothing about a level that has anything outside that model,
/// so forgetting them when the game grows can cost an `unknown`, but never a false `impossible`.
bool proofs_model(const Level& level);

}  // namespace inkhop
