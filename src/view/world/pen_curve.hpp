// The smooth curve that a line's cells are drawn as. Each cell's middle is drawn toward its neighbours', which turns
// staircases into slants and corners into bends, and the cell's piece is a Bezier curve with that point as its control.
#pragma once

#include "inkhop/sim/hero/player_state.hpp"
#include "inkhop/sim/stage.hpp"

namespace inkhop {

/// One half of a join, from the cell's own place on the curve to where the neighbour's half begins. In world pixels.
struct HalfJoin {
    Vec2f from;
    Vec2f control;
    Vec2f to;

    Vec2f at(float share) const { return lerp(lerp(from, control, share), lerp(control, to, share), share); }
};

HalfJoin half_join(const Stage& stage, Cell cell, Vec2i way);

/// Where on the curve a bead is shown.
Vec2f bead_point(const Stage& stage, const Bead& bead);

}  // namespace inkhop
