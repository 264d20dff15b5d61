#include "inkhop/view/world/flaps.hpp"

#include <algorithm>
#include <optional>

#include "inkhop/view/world/ground_map.hpp"

namespace inkhop {
namespace {

/// Whether the things from `cell` on along `way` are shut in.
bool is_shut_in(const TileMap& map, Cell cell, Vec2i way) {
    while (map.info(cell).role != Role::terrain || map.tile(cell) == Tile::spikes) cell = cell.shifted(way);
    return map.tile(cell) == Tile::flap || GroundMap::is_ground(map.tile(cell));
}

bool is_covered(const TileMap& map, Cell cell) {
    if (map.tile(cell) == Tile::flap) return true;
    return map.contains(cell) && !map.is_solid(cell) && map.tile(cell) != Tile::start &&
           std::all_of(four_ways.begin(), four_ways.end(), [&](Vec2i way) { return is_shut_in(map, cell, way); });
}

}  // namespace

Flaps::Flaps(const TileMap& map) : cells_(map.cells()) {
    for (const Cell cell : cells_) {
        if (map.tile(cell) == Tile::flap && sheet_at(cell) == none) trace_sheet(map, cell);
    }
}

void Flaps::trace_sheet(const TileMap& map, Cell first) {
    sheet_at_.resize(map.cell_count(), none);
    const auto sheet = sheet_count() + 1;
    std::optional<Cell> mouth;
    sheet_at_[index_of(first)] = sheet;
    for (std::vector<Cell> open = {first}; !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        for (const Vec2i way : four_ways) {
            const Cell next = cell.shifted(way);
            if (!map.contains(next) || sheet_at(next) != none || GroundMap::is_ground(map.tile(next))) continue;
            if (is_covered(map, next)) {
                sheet_at_[index_of(next)] = sheet;
                open.push_back(next);
            } else if (!mouth || cell.y > mouth->y) {
                mouth = cell;
            }
        }
    }
    tells_.push_back(mouth.value_or(first));
}

bool Flaps::has_tell(Cell cell) const {
    return sheet_at(cell) != none && tells_[static_cast<std::size_t>(sheet_at(cell) - 1)] == cell;
}

void Flaps::lift_all(TileMap& map) const {
    if (!any()) return;
    for (const Cell cell : cells_) {
        if (map.tile(cell) == Tile::flap) map.set(cell, tile_info(Tile::scenery).symbol);
    }
}

}  // namespace inkhop
