// Records and replays depend on these, so neither may change for anything that a release could play. Each takes what
// the first release had, in its order. All that is newer goes in after a tag, and only where it is not at its default.
#pragma once

#include <cstdint>

#include "inkhop/sim/blueprint.hpp"

namespace inkhop {

struct LevelState;

/// A portable hash of what affects play; docs/formats.md gives the recipe.
std::uint64_t level_hash(const Blueprint& blueprint);

std::uint64_t state_hash(const LevelState& state);

}  // namespace inkhop
