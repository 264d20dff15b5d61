#include "inkhop/view/world/ground_map.hpp"

namespace inkhop {

GroundMap::GroundMap(const Blueprint& blueprint)
    : flaps_(blueprint.map),
      map_(blueprint.map),
      theme_(blueprint.theme),
      depths_(map_.cell_count()),
      walls_(map_.cell_count()) {
    flaps_.lift_all(map_);
    flood_depths();
    find_walls();
}

Cell GroundMap::nearest(Cell cell) const {
    return {std::clamp(cell.x, 0, map_.width() - 1), std::clamp(cell.y, 0, map_.height() - 1)};
}

void GroundMap::flood_depths() {
    for (const Cell cell : map_.cells()) {
        const bool ground = is_ground(map_.tile(cell)) || map_.is_slope(cell) || flaps_.sheet_at(cell) != Flaps::none;
        depths_[map_.index_of(cell)] = ground ? max_depth : 0;
    }

    std::vector<Cell> queue;
    const auto spread_from = [&](Cell cell) {
        const int next = depth(cell) + 1;
        for (const Vec2i way : four_ways) {
            const Cell neighbour = nearest(cell.shifted(way.x, way.y));
            if (depth(neighbour) <= next) continue;
            depths_[map_.index_of(neighbour)] = static_cast<std::uint8_t>(next);
            queue.push_back(neighbour);
        }
    };
    for (const Cell cell : map_.cells()) {
        if (depths_[map_.index_of(cell)] == 0) spread_from(cell);
    }
    for (std::size_t done = 0; done < queue.size();) spread_from(queue[done++]);
}

void GroundMap::find_walls() {
    for (const Cell cell : map_.cells()) {
        if (flaps_.sheet_at(cell) != Flaps::none) walls_[map_.index_of(cell)] = true;
        if (map_.tile(cell) != Tile::scenery) continue;
        walls_[map_.index_of(cell)] = true;
        for (const Vec2i way : four_ways) wall_up_run(cell, way);
    }
}

/// A cell holds one character, so a star in a cave would leave a hole in the cave's wall. The wall goes on behind
/// any row of things that runs from scenery to more scenery or to ground.
void GroundMap::wall_up_run(Cell scenery, Vec2i step) {
    const auto ends_run = [](Tile tile) { return tile == Tile::empty || tile == Tile::scenery || is_ground(tile); };
    const Cell first = scenery.shifted(step.x, step.y);
    Cell end = first;
    while (!ends_run(map_.tile(end))) end = end.shifted(step.x, step.y);
    if (map_.tile(end) == Tile::empty) return;
    for (Cell cell = first; cell != end; cell = cell.shifted(step.x, step.y)) walls_[map_.index_of(cell)] = true;
}

}  // namespace inkhop
