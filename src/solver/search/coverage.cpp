#include "search/coverage.hpp"

#include <limits>

namespace inkhop {

void Coverage::note(const LevelState& state, const Events& events) {
    const TileMap& map = stage_.map();
    const Grid& grid = stage_.grid();
    for (const Cell cell : grid.cells_in(state.player.box(stage_.rules())).clipped_to(map.cells())) {
        Marks& marks = marks_[map.index_of(cell)];
        marks.passed = true;
        if (state.status == RunStatus::won && map.tile(cell) == Tile::exit) marks.touched = true;
    }
    if (const std::optional<Cell> cell = standing_cell(state.player)) marks_[map.index_of(*cell)].stood = true;
    for (const auto& event : events) {
        const bool took = event.kind == EventKind::took_star || event.kind == EventKind::took_big_star ||
                          event.kind == EventKind::took_key;
        if (took) marks_[map.index_of(grid.cell_at(event.at))].touched = true;
    }
}

std::optional<Cell> Coverage::standing_cell(const Player& player) const {
    if (!player.on_ground()) return std::nullopt;
    const Boxi box = player.box(stage_.rules());
    const Cell cell = stage_.grid().cell_at({box.centre().x, box.bottom - stage_.grid().tile.y / 2});
    if (!stage_.map().contains(cell)) return std::nullopt;
    // With his middle past the end of a ledge, he does not stand in the cell beyond it.
    const bool held = stage_.map().can_stand_on(cell.shifted(0, 1)) || stage_.map().is_slope(cell);
    return held || player.footing()->lift_step != Vec2i{} ? std::optional(cell) : std::nullopt;
}

std::optional<Cell> Coverage::closest_to(std::span<const Cell> goals) const {
    constexpr std::size_t most_goals = 16;
    std::optional<Cell> closest;
    int least = std::numeric_limits<int>::max();
    for (const Cell cell : stage_.map().cells()) {
        if (!marks_[stage_.map().index_of(cell)].passed || stage_.map().is_solid(cell)) continue;
        for (const Cell goal : goals.first(std::min(goals.size(), most_goals))) {
            const int distance = (goal.x - cell.x) * (goal.x - cell.x) + (goal.y - cell.y) * (goal.y - cell.y);
            if (distance >= least) continue;
            least = distance;
            closest = cell;
        }
    }
    return closest;
}

void Coverage::fill(Reach& reach) const {
    for (const Cell cell : stage_.map().cells()) {
        const Marks& marks = marks_[stage_.map().index_of(cell)];
        if (marks.passed && stage_.map().tile(cell) != Tile::solid) reach.passed.push_back(cell);
        if (marks.stood) reach.stood.push_back(cell);
    }
}

}  // namespace inkhop
