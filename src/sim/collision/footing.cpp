#include "inkhop/sim/collision/footing.hpp"

#include "inkhop/sim/collision/terrain.hpp"
#include "inkhop/sim/movers/movers.hpp"

namespace inkhop {
namespace {

/// No lift goes farther than this in a tick, even with its timetable rounded to whole ticks.
constexpr Fixed longest_lift_step = 2 * per_tick(tuning::fastest_mover);

std::optional<Footing> footing_on_tiles(const Terrain& terrain, const Boxi& box, std::optional<Facing> steered) {
    const Grid& grid = terrain.stage.grid();
    const CellRange feet = feet_of(grid, box);
    if (feet.first.y * grid.tile.y != box.bottom) return std::nullopt;
    const Collision left = terrain(feet.first);
    const Collision right = terrain(feet.last);
    if (left == Collision::passable && right == Collision::passable) return std::nullopt;

    const auto surface_in = [&](int column) { return terrain.stage.map().info({column, feet.first.y}).surface; };
    std::optional<int> column = left == Collision::passable ? feet.last.x : feet.first.x;
    // The seam between two cells of one belt is no boundary.
    if (left != Collision::passable && right != Collision::passable &&
        surface_in(feet.first.x) != surface_in(feet.last.x)) {
        column = middle_column(grid, box, steered);
    }
    return Footing{column ? surface_in(*column) : Surface::plain,
                   left == Collision::solid || right == Collision::solid};
}

/// A lift that the box rests on.
struct Deck {
    Vec2i next_step;
    bool under_middle;
};

std::optional<Deck> deck_below(const Terrain& terrain, const Boxi& box, std::optional<Facing> steered) {
    const Boxi sole = {box.left, box.bottom, box.right, box.bottom + 1};
    const Fixed middle = box.centre().x - (steered == Facing::left ? 1 : 0);
    std::optional<Deck> best;
    visit_decks(terrain, sole, [&](const Mover& lift) {
        if (lift.box.top != box.bottom || (best && best->under_middle)) return;
        best = {lift.next_step, lift.box.contains({middle, box.bottom})};
    });
    return best;
}

}  // namespace

CellRange feet_of(const Grid& grid, const Boxi& box) {
    const int row = grid.row_at(box.bottom);
    return {{grid.column_at(box.left), row}, {grid.column_at(box.right - 1), row}};
}

std::optional<int> middle_column(const Grid& grid, const Boxi& box, std::optional<Facing> steered) {
    const int column = grid.column_at(box.centre().x);
    if (column * grid.tile.x != box.centre().x) return column;
    if (!steered) return std::nullopt;
    return *steered == Facing::left ? column - 1 : column;
}

std::optional<Footing> find_footing(const Terrain& terrain, const Boxi& box, std::optional<Facing> steered) {
    const std::optional<Footing> tiles = footing_on_tiles(terrain, box, steered);
    const std::optional<Deck> deck = deck_below(terrain, box, steered);
    if (!deck || (tiles && !deck->under_middle)) return tiles;
    return Footing{Surface::plain, tiles && tiles->on_solid, deck->next_step};
}

std::optional<Fixed> lift_met(const Terrain& terrain, const Boxi& before, const Boxi& after) {
    const Boxi path = {after.left, std::min(before.bottom, after.bottom) - longest_lift_step, after.right,
                       after.bottom + 1};
    std::optional<Fixed> top;
    visit_decks(terrain, path, [&](const Mover& lift) {
        const bool was_above = before.bottom <= lift.box.top - lift.moved.y;
        if (was_above && lift.box.top <= top.value_or(after.bottom)) top = lift.box.top;
    });
    return top;
}

}  // namespace inkhop
