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
        case Tile::tissue:
            return only_if(!state.changes.torn.contains(stage.id_at(cell)) &&
                           !(body == Body::hero && state.player.tears()));
        case Tile::inked:
        case Tile::dotted:
            // He cannot enter a solid, so a block that he is in must have been filled round him. It waits.
            return only_if(is_block_filled(cell) &&
                           !stage.grid().box_of(cell).overlaps(state.player.box(stage.rules())));
        default: return info.collision;
    }
}

bool Terrain::is_block_filled(Cell cell) const {
    const TileSettings& block = stage.block_at(cell);
    const bool swapped = block.period_ticks > 0
                             ? floor_div(state.patrol_tick - block.phase_ticks, block.period_ticks) % 2 != 0
                             : state.changes.flipped.has(block.group());
    return (stage.map().tile(cell) == Tile::inked) != swapped;
}

std::optional<Fixed> Terrain::highest_solid_in(const Boxi& box) const {
    std::optional<Fixed> highest;
    for (const Cell cell : stage.grid().cells_in(box)) {
        if ((*this)(cell) != Collision::solid) continue;
        const Fixed top =
            stage.map().is_slope(cell) ? stage.slopes().top_under(cell, box) : stage.grid().box_of(cell).top;
        if (top < highest.value_or(box.bottom)) highest = top;
    }
    return highest;
}

}  // namespace inkhop
