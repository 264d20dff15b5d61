#pragma once

#include "inkhop/sim/level_state.hpp"

namespace inkhop {

/// The part of the hero's box that hazards hurt.
constexpr Boxi hurt_box(const Boxi& body) {
    return body.grown(-tuning::hurt_margin, -tuning::hurt_margin);
}

/// The same while he rides a line.
constexpr Boxi bead_hurt_box(const Grid& grid, const Boxi& body) {
    const Vec2i size = grid.fitted(tuning::bead_hurt_px);
    return Boxi::at(body.centre() - size / 2, size);
}

/// What a tick's contacts mean for the run.
struct Outcome {
    bool hurt = false;
    bool at_exit = false;
    bool went_through_hole = false;
};

/// Lets everything that the hero touched on his way from `before` act on him and on the state.
Outcome touch_things(const Stage& stage, LevelState& state, const Boxi& before, Mode mode_before, Events& events);

/// Counts the star or key in that cell as collected.
void collect(const Stage& stage, LevelState& state, Cell cell);

}  // namespace inkhop
