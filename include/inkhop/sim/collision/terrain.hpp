#pragma once

#include "inkhop/sim/level_state.hpp"
#include "inkhop/sim/stage.hpp"
#include "inkhop/sim/tuning.hpp"

namespace inkhop {

/// The stage as the hero meets it on one tick: opened doors and faded clouds are gone, and ladder tops hold.
/// It borrows from a `Level`, and is made anew for each use.
struct Terrain {
    const Stage& stage;
    const LevelState& state;

    /// The call operator lets a Terrain be handed to the sweep.
    Collision operator()(Cell cell) const {
        const TileInfo& info = stage.map().info(cell);
        return info.has(Trait::changes_collision) ? collision_now(cell, info) : info.collision;
    }

    Collision collision_now(Cell cell, const TileInfo& info) const;

    bool overlaps_solid(const Boxi& box) const {
        for (const Cell cell : stage.grid().cells_in(box)) {
            if ((*this)(cell) == Collision::solid) return true;
        }
        return false;
    }
};

}  // namespace inkhop
