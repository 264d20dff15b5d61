#include "inkhop/sim/blueprint.hpp"

namespace inkhop {

TileSettings Blueprint::settings_at(Cell cell) const {
    return settings.find(map.index_of(cell)).value_or(map.info(cell).usual);
}

void translate_kit_things(Blueprint& blueprint) {
    if (blueprint.rules.is_kit()) return;
    for (const Cell cell : blueprint.map.cells()) {
        const TileInfo& info = blueprint.map.info(cell);
        if (info.role != Role::kit) continue;
        blueprint.map.set(cell, tile_info(info.tile == Tile::gem ? Tile::star : Tile::walker).symbol);
    }
}

}  // namespace inkhop
