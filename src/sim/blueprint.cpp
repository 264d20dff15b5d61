#include "inkhop/sim/blueprint.hpp"

#include "inkhop/core/hash.hpp"
#include "inkhop/sim/tuning.hpp"

namespace inkhop {
namespace {

/// The symbol that stands for all that play alike.
char plain_symbol(const TileInfo& info) {
    if (info.tile == Tile::scenery || info.tile == Tile::sign) return tile_info(Tile::empty).symbol;
    return info.colour ? tile_info(info.tile).symbol : info.symbol;
}

}  // namespace

Pace default_pace(Tile tile) {
    if (is_cannon(tile)) return {tuning::shot_speed, tuning::cannon_period_ticks};
    if (tile == Tile::lift || tile == Tile::lift_vertical) return {tuning::lift_speed};
    return {tile == Tile::walker ? tuning::walker_speed : tuning::flyer_speed};
}

Pace Blueprint::pace_at(Cell cell) const {
    const auto found = paces.find(map.index_of(cell));
    return found == paces.end() ? default_pace(map.tile(cell)) : found->second;
}

void translate_kit_things(Blueprint& blueprint) {
    if (blueprint.rules.is_kit()) return;
    for (const Cell cell : blueprint.map.cells()) {
        const TileInfo& info = blueprint.map.info(cell);
        if (info.role != Role::kit) continue;
        blueprint.map.set(cell, tile_info(info.tile == Tile::gem ? Tile::star : Tile::walker).symbol);
    }
}

std::uint64_t level_hash(const Blueprint& blueprint) {
    Hasher hasher;
    hasher.add(name_of(blueprint.rules.set));
    for (const Tunable& tunable : tunables) hasher.add(tunable.get(blueprint.rules));
    hasher.add_all(blueprint.rules.time_limit_ticks, blueprint.map.width(), blueprint.map.height());
    for (const Cell cell : blueprint.map.cells()) {
        const TileInfo& info = blueprint.map.info(cell);
        hasher.add_byte(static_cast<std::uint8_t>(plain_symbol(info)));
        if (info.role != Role::mover) continue;
        const Pace pace = blueprint.pace_at(cell);
        hasher.add_all(pace.speed, pace.period_ticks, pace.phase_ticks);
    }
    return hasher.value();
}

}  // namespace inkhop
