#pragma once

#include "inkhop/sim/collision/terrain.hpp"

namespace inkhop {

/// Gives one tick to each actor that is near the hero, in order. The rest sleep, so a tick costs the same in a level of
/// any size.
void step_actors(const Stage& stage, LevelState& state, Events& events);

/// Visits those that are in play and overlap `area`. For movers.cpp: all else asks through sim/movers/movers.hpp.
void visit_actors(const Terrain& terrain, const Boxi& area, MoverVisitor visitor);

}  // namespace inkhop
