#pragma once

#include "inkhop/sim/cell_timers.hpp"
#include "inkhop/sim/flag_set.hpp"
#include "inkhop/sim/stage.hpp"
#include "inkhop/sim/tuning.hpp"

namespace inkhop {

/// The stage as the hero meets it on one tick: opened doors and faded clouds are gone, and ladder tops hold.
/// It borrows from a `Level`, and is made anew for each use.
struct Terrain {
    const Stage& stage;
    const FlagSet& taken;
    const CellTimers& timers;
    int patrol_tick;

    /// The call operator lets a Terrain be handed to the sweep.
    Collision operator()(Cell cell) const {
        const TileInfo& info = stage.map().info(cell);
        switch (info.tile) {
            case Tile::door: return taken.contains(stage.id_at(cell)) ? Collision::passable : info.collision;
            case Tile::cloud: return cloud_holds(cell) ? info.collision : Collision::passable;
            case Tile::ladder: return stage.map().is_ladder_top(cell) ? Collision::platform : info.collision;
            default: return info.collision;
        }
    }

    bool cloud_holds(Cell cell) const {
        const int left = timers.ticks_left(cell, patrol_tick);
        return left == 0 || left > tuning::cloud_gone_ticks;
    }

    bool overlaps_solid(const Boxi& box) const {
        for (const Cell cell : stage.grid().cells_in(box)) {
            if ((*this)(cell) == Collision::solid) return true;
        }
        return false;
    }
};

}  // namespace inkhop
