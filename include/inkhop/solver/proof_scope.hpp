#pragma once

#include "inkhop/sim/level.hpp"

namespace inkhop {

/// How much the proofs can say about a level.
enum class ProofScope : std::uint8_t {
    nothing,
    walls_and_doors,  ///< he has ways to get high or far that they do not model, but none through a wall
    everything,
};

/// The proofs are a second model of the physics. They say nothing about a level that has anything outside that model,
/// so forgetting them when the game grows can cost an `unknown`, but never a false `impossible`.
ProofScope proof_scope(const Level& level);

}  // namespace inkhop
