#include "inkhop/sim/collision/terrain.hpp"

namespace inkhop {

Collision Terrain::collision_now(Cell cell, const TileInfo& info) const {
    const auto only_if = [&](bool there) { return there ? info.collision : Collision::passable; };
    switch (info.tile) {
        case Tile::door: return only_if(!state.taken.contains(stage.id_at(cell)));
        case Tile::cloud: {
            const int left = state.timers.ticks_left(cell, state.patrol_tick);
            return only_if(left == 0 || left > tuning::cloud_gone_ticks);
        }
        case Tile::ladder: return stage.map().is_ladder_top(cell) ? Collision::platform : info.collision;
        default: return info.collision;
    }
}

}  // namespace inkhop
