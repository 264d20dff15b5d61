#include "inkhop/sim/stage.hpp"

#include <algorithm>

#include "inkhop/sim/hashes.hpp"
#include "inkhop/sim/tuning.hpp"

namespace inkhop {
namespace {

constexpr std::uint16_t no_id = 0xFFFF;
static_assert(TileMap::max_things < no_id);

Blueprint with_kit_things_translated(Blueprint blueprint) {
    translate_kit_things(blueprint);
    return blueprint;
}

}  // namespace

SpikeBase spike_base(const TileMap& map, Cell cell) {
    const auto solid = [&](int columns, int rows) { return map.is_solid(cell.shifted(columns, rows)); };
    if (solid(0, 1)) return SpikeBase::floor;
    if (solid(0, -1)) return SpikeBase::ceiling;
    if (solid(-1, 0)) return solid(1, 0) ? SpikeBase::both_walls : SpikeBase::left_wall;
    return solid(1, 0) ? SpikeBase::right_wall : SpikeBase::floor;
}

bool touches_spikes(const Grid& grid, const TileMap& map, Cell cell, const Boxi& box) {
    const Boxi whole = grid.box_of(cell);
    const Boxi lying = grid.standing_in(cell, tuning::spikes_px);
    const Boxi upright = grid.centred_in(cell, {tuning::spikes_px.y, tuning::spikes_px.x});
    const bool left = box.overlaps(upright.moved({whole.left - upright.left, 0}));
    const bool right = box.overlaps(upright.moved({whole.right - upright.right, 0}));
    switch (spike_base(map, cell)) {
        case SpikeBase::floor: return box.overlaps(lying);
        case SpikeBase::ceiling: return box.overlaps(lying.moved({0, whole.top - lying.top}));
        case SpikeBase::left_wall: return left;
        case SpikeBase::right_wall: return right;
        case SpikeBase::both_walls: break;
    }
    return left || right;
}

Stage::Stage(Blueprint source)
    : blueprint_(with_kit_things_translated(std::move(source))),
      grid_(rules().grid()),
      hash_(level_hash(blueprint_)),
      slopes_(map(), grid_),
      lines_(map(), grid_),
      timetable_(blueprint_, slopes_),
      actors_(blueprint_, timetable_.mover_count),
      has_ink_moves_(!rules().abilities.empty() || lines_.any() || slopes_.any()),
      jump_speeds_(jump_curve(rules())),
      ids_(map().cell_count(), no_id) {
    for (const Cell cell : map().cells()) list_fixture(cell);
    for (std::vector<Cell>* cells : {&signs_, &big_stars_}) {
        std::stable_sort(cells->begin(), cells->end(), [](Cell a, Cell b) { return a.x < b.x; });
    }
    number_fixtures();
    const auto is_boss_here = [this](const TileInfo& info) { return info.role == Role::boss && has(info.tile); };
    if (std::any_of(tile_table.begin(), tile_table.end(), is_boss_here)) arenas_ = find_arenas(blueprint_);
}

void Stage::list_fixture(Cell cell) {
    const Tile tile = map().tile(cell);
    tiles_.set(static_cast<std::size_t>(tile));
    if (tile == Tile::start) start_ = cell;
    if (tile == Tile::exit) exits_.push_back(cell);
    if (tile == Tile::exit) exit_columns_ += cell.x;
    if (tile == Tile::hole) holes_[static_cast<std::size_t>(group_at(cell))].push_back(cell);
    if (tile == Tile::checkpoint) checkpoints_.push_back(cell);
    if (tile == Tile::key) keys_.push_back(cell);
    if (tile == Tile::sign) signs_.push_back(cell);
    if (tile == Tile::big_star) big_stars_.push_back(cell);
    if (is_star(tile)) stars_.push_back(cell);
    if (tile == Tile::door && id_at(cell) == no_id) number_joined(cell, doors_);
    if (tile == Tile::tissue && id_at(cell) == no_id) number_joined(cell, tissues_);
    if (map().info(cell).has(Trait::swaps)) {
        ids_[map().index_of(cell)] = static_cast<std::uint16_t>(blocks_.size());
        blocks_.push_back(blueprint_.settings_at(cell));
    }
}

void Stage::number_fixtures() {
    const auto number = [this](const std::vector<Cell>& cells, std::size_t id) {
        for (const Cell cell : cells) ids_[map().index_of(cell)] = static_cast<std::uint16_t>(id++);
    };
    number(keys_, doors_.size());
    number(stars_, doors_.size() + keys_.size());
    number(signs_, 0);
}

/// Gives one number to `first` and all of its kind and group that are joined to it by their sides.
void Stage::number_joined(Cell first, std::vector<Cell>& firsts) {
    const auto id = static_cast<std::uint16_t>(firsts.size());
    firsts.push_back(first);
    std::vector<Cell> open = {first};
    while (!open.empty()) {
        const Cell cell = open.back();
        open.pop_back();
        if (map().tile(cell) != map().tile(first) || id_at(cell) != no_id || group_at(cell) != group_at(first))
            continue;
        ids_[map().index_of(cell)] = id;
        open.insert(open.end(), {cell.shifted(-1, 0), cell.shifted(1, 0), cell.shifted(0, -1), cell.shifted(0, 1)});
    }
}

Facing Stage::way_on(Fixed x) const {
    const std::int64_t count = std::ssize(exits_);
    const bool left =
        count > 0 ? exit_columns_ * grid_.tile.x + count * grid_.tile.x / 2 < count * x : bounds().centre().x < x;
    return left ? Facing::left : Facing::right;
}

std::optional<Cell> Stage::other_hole(Cell hole) const {
    const std::vector<Cell>& pair = holes(group_at(hole));
    if (pair.size() != 2) return std::nullopt;
    return pair.front() == hole ? pair.back() : pair.front();
}

}  // namespace inkhop
