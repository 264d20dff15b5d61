#include "inkhop/sim/bosses/arena.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "bosses/boss_kind.hpp"

namespace inkhop {
namespace {

/// So that the largest arena is about a screen.
constexpr int most_arena_reach_cells = 12;
constexpr int most_arena_rows = 13;

/// The last cell along `way`, within `most`, before one that `ends` the room.
template <typename Ends>
Cell last_open_cell(const TileMap& map, Cell from, Vec2i way, int most, const Ends& ends) {
    for (; most > 0 && map.contains(from.shifted(way)) && !ends(from.shifted(way)); --most) from = from.shifted(way);
    return from;
}

CellRange room_round(const TileMap& map, Cell home) {
    const auto is_floor = [&](Cell cell) { return map.can_stand_on(cell); };
    const auto is_side = [&](Cell cell) { return map.is_solid(cell) || map.tile(cell) == Tile::stop; };
    const Cell foot = last_open_cell(map, home, {0, 1}, most_arena_rows - 1, is_floor);
    const Cell left = last_open_cell(map, foot, {-1, 0}, 2 * most_arena_reach_cells, is_side);
    const Cell right = last_open_cell(map, foot, {1, 0}, 2 * most_arena_reach_cells, is_side);
    // What one side does not use of its reach, the other may.
    const auto reach = [](int other_side) {
        return std::max(most_arena_reach_cells, 2 * most_arena_reach_cells - other_side);
    };
    return {{std::max(left.x, foot.x - reach(right.x - foot.x)),
             last_open_cell(map, foot, {0, -1}, most_arena_rows - 1, is_side).y},
            {std::min(right.x, foot.x + reach(foot.x - left.x)), foot.y}};
}

Arena arena_round(const Blueprint& blueprint, Boss boss, Cell home, std::span<const std::vector<Cell>> holes) {
    const Grid grid = blueprint.rules.grid();
    const CellRange cells = room_round(blueprint.map, home);
    Arena arena{boss, home, cells, grid.box_of(cells), grid.tile};
    const auto place = [&](Cell cell) { return arena.to_units(grid.box_of(cell).centre()); };
    for (const std::vector<Cell>& pair : holes) {
        // They are in reading order, so the first is the higher.
        if (pair.size() == 2 && pair[0].y < pair[1].y && cells.contains(pair[0]))
            arena.holes.push_back({place(pair[1]), place(pair[0])});
    }
    return arena;
}

}  // namespace

Vec2i Arena::to_units(Vec2i point) const {
    const auto scaled = [](Fixed length, Fixed cell) {
        return static_cast<int>(std::int64_t{length} * tile_units / cell);
    };
    return {scaled(point.x - room.centre().x, tile.x), scaled(point.y - room.bottom, tile.y)};
}

Vec2i Arena::to_world(Vec2i units) const {
    const auto scaled = [](int length, Fixed cell) {
        return static_cast<Fixed>(std::int64_t{length} * cell / tile_units);
    };
    return {room.centre().x + scaled(units.x, tile.x), room.bottom + scaled(units.y, tile.y)};
}

std::optional<Arena::HolePair> Arena::holes_near(int x) const {
    if (holes.empty()) return std::nullopt;
    const auto rank = [x](const HolePair& pair) { return std::pair(std::abs(pair.high.x - x), pair.high.y); };
    return *std::min_element(holes.begin(), holes.end(),
                             [&](const HolePair& a, const HolePair& b) { return rank(a) < rank(b); });
}

std::optional<Boss> boss_of(Tile tile) {
    for (std::size_t index = 0; index < boss_kinds.size(); ++index) {
        if (boss_kinds[index]->tile == tile) return static_cast<Boss>(index);
    }
    return std::nullopt;
}

std::vector<Arena> find_arenas(const Blueprint& blueprint) {
    std::array<std::vector<Cell>, boss_count> homes;
    std::array<std::vector<Cell>, group_count> holes;
    for (const Cell cell : blueprint.map.cells()) {
        const TileInfo& info = blueprint.map.info(cell);
        if (info.role == Role::boss) homes[static_cast<std::size_t>(boss_of(info.tile).value())].push_back(cell);
        if (info.tile == Tile::hole)
            holes[static_cast<std::size_t>(blueprint.settings_at(cell).group())].push_back(cell);
    }
    std::vector<Arena> arenas;
    for (std::size_t boss = 0; boss < homes.size(); ++boss) {
        if (homes[boss].size() == 1)
            arenas.push_back(arena_round(blueprint, static_cast<Boss>(boss), homes[boss].front(), holes));
    }
    return arenas;
}

}  // namespace inkhop
