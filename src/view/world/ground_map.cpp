#include "inkhop/view/world/ground_map.hpp"

#include <algorithm>
#include <map>
#include <optional>

namespace inkhop {
namespace {

/// A longer row of things with open air beside it is only passing the scenery, and gets no wall.
constexpr int longest_exposed_run = 2;

}  // namespace

GroundMap::GroundMap(const Blueprint& blueprint)
    : flaps_(blueprint.map),
      map_(blueprint.map),
      theme_(blueprint.theme),
      depths_(map_.cell_count()),
      materials_(map_.cell_count()),
      walls_(map_.cell_count()) {
    find_materials(blueprint);
    disguise_flaps(material_of(tile_info(Tile::solid), {}, theme_, blueprint.backdrop));
    find_walls();
    flaps_.lift_all(map_);
    flood_depths();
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

void GroundMap::find_materials(const Blueprint& blueprint) {
    std::vector<Cell> plain_slopes;
    for (const Cell cell : map_.cells()) {
        const TileInfo& info = map_.info(cell);
        if (!is_ground(info.tile) && !info.settings.has(Setting::look)) continue;
        const TileSettings settings = blueprint.settings_at(cell);
        const bool plain = !settings.look() && !settings.colour();
        if (plain && info.tile == Tile::flap) continue;
        if (plain && info.has(Trait::slopes)) plain_slopes.push_back(cell);
        (info.tile == Tile::scenery ? walls_ : materials_)[map_.index_of(cell)] =
            material_of(info, settings, theme_, blueprint.backdrop);
    }
    Cell summit;
    std::optional<Cell> previous;
    for (const Cell cell : plain_slopes) {
        const int uphill = map_.tile(cell) == Tile::slope_up ? 1 : -1;
        if (previous != cell.shifted(-1, 0) || map_.tile(*previous) != map_.tile(cell)) summit = cell;
        previous = cell;
        while (map_.tile(summit) == map_.tile(cell)) summit.x += uphill;
        for (const Cell joined : {summit, cell.shifted(0, 1)}) {
            // Only what lies on ice is slippery.
            const bool lends = joined == summit ? map_.tile(joined) == Tile::solid : is_ground(map_.tile(joined));
            if (lends && map_.contains(joined)) materials_[map_.index_of(cell)] = material(joined);
        }
    }
}

/// What a sheet covers passes for the ground that the sheet touches most, unless its flaps say otherwise.
void GroundMap::disguise_flaps(Material usual) {
    if (!flaps_.any()) return;
    constexpr std::int64_t own_setting_votes = 1 << 24;
    std::vector<std::map<Material, std::int64_t>> votes(flaps_.sheet_count() + 1);
    const auto is_dressed_flap = [this](Cell cell) { return map_.tile(cell) == Tile::flap && material(cell).is_any(); };
    for (const Cell cell : map_.cells()) {
        const Flaps::Sheet sheet = flaps_.sheet_at(cell);
        if (sheet == Flaps::none) continue;
        if (is_dressed_flap(cell)) votes[sheet][material(cell)] += own_setting_votes;
        for (const Vec2i way : four_ways) {
            const Cell next = cell.shifted(way);
            if (map_.contains(next) && is_ground(map_.tile(next))) ++votes[sheet][material(next)];
        }
    }
    std::vector<Material> disguises;
    disguises.reserve(votes.size());
    for (const auto& cast : votes) {
        const auto most = std::ranges::max_element(cast, {}, [](const auto& vote) { return vote.second; });
        disguises.push_back(most == cast.end() ? usual : most->first);
    }
    for (const Cell cell : map_.cells()) {
        const Flaps::Sheet sheet = flaps_.sheet_at(cell);
        if (sheet == Flaps::none) continue;
        if (!is_dressed_flap(cell)) materials_[map_.index_of(cell)] = disguises[sheet];
        walls_[map_.index_of(cell)] = wall_behind(material(cell));
    }
}

void GroundMap::find_walls() {
    std::vector<std::uint8_t> run_lengths(map_.cell_count(), UINT8_MAX);
    for (const Cell cell : map_.cells()) {
        if (map_.tile(cell) != Tile::scenery && map_.tile(cell) != Tile::flap) continue;
        for (const Vec2i way : four_ways) wall_up_run(cell, way, run_lengths);
    }
    // No run crosses the corner where two rows of spikes meet.
    for (const Cell cell : map_.cells()) {
        if (has_wall(cell) || is_ground(map_.tile(cell)) || map_.is_slope(cell) || map_.tile(cell) == Tile::empty)
            continue;
        const auto is_open = [&](Vec2i way) { return map_.tile(nearest(cell.shifted(way))) == Tile::empty; };
        const auto is_walled = [&](Vec2i way) { return has_wall(cell.shifted(way)); };
        if (std::ranges::any_of(four_ways, is_open) || std::ranges::count_if(four_ways, is_walled) < 2) continue;
        walls_[map_.index_of(cell)] = wall(cell.shifted(*std::ranges::find_if(four_ways, is_walled)));
    }
}

/// A cell holds one character, so a star in a cave would leave a hole in the cave's wall. The wall goes on behind
/// any row of things that runs from scenery to more scenery or to ground. Where rows cross, the shortest decides.
void GroundMap::wall_up_run(Cell scenery, Vec2i step, std::vector<std::uint8_t>& run_lengths) {
    const auto ends_run = [](Tile tile) {
        return tile == Tile::empty || tile == Tile::scenery || tile == Tile::flap || is_ground(tile);
    };
    const Cell first = scenery.shifted(step);
    Cell end = first;
    int length = 0;
    for (; !ends_run(map_.tile(end)); ++length) end = end.shifted(step);
    if (length == 0 || map_.tile(end) == Tile::empty) return;
    const Material behind = wall(scenery);
    // A run with the same wall at both its ends is the surer sign.
    const int doubt = std::min(2 * length + (wall(end) == behind ? 0 : 3), UINT8_MAX - 1);
    for (Cell cell = first; cell != end; cell = cell.shifted(step)) {
        const bool exposed = map_.tile(cell.shifted(step.y, step.x)) == Tile::empty ||
                             map_.tile(cell.shifted(-step.y, -step.x)) == Tile::empty;
        if (exposed && behind.look() && length > longest_exposed_run) continue;
        if (doubt >= run_lengths[map_.index_of(cell)] || flaps_.sheet_at(cell) != Flaps::none) continue;
        run_lengths[map_.index_of(cell)] = static_cast<std::uint8_t>(doubt);
        walls_[map_.index_of(cell)] = behind;
    }
}

}  // namespace inkhop
