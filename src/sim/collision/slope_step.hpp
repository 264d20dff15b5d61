#pragma once

#include "inkhop/core/function_ref.hpp"
#include "inkhop/sim/collision/sweep.hpp"
#include "inkhop/sim/collision/terrain.hpp"

namespace inkhop {

/// Whether `area` overlaps the cell of a slope.
bool is_near_slope(const Stage& stage, const Boxi& area);

/// One short step of the swept resolver, for a box that is near a slope.
Swept step_over_slopes(const Terrain& terrain, const Boxi& box, Vec2i step, FunctionRef<Collision(Cell)> collision_at);

}  // namespace inkhop
