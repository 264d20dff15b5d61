#include "inkhop/sim/collision/footing.hpp"

#include "inkhop/sim/collision/terrain.hpp"
#include "inkhop/sim/movers/movers.hpp"

namespace inkhop {
namespace {

/// In a valley the two sides cancel.
std::int16_t downhill_run(const Stage& stage, const Boxi& box, const CellRange& feet) {
    int run = 0;
    for (const Cell foot : feet) {
        if (!stage.map().is_slope(foot) || stage.slopes().top_under(foot, box) != box.bottom) continue;
        if (run * stage.slopes().downhill(foot) < 0) return 0;
        run = stage.slopes().downhill(foot) * stage.slopes().run_length(foot);
    }
    return static_cast<std::int16_t>(run);
}

std::optional<Footing> footing_on_tiles(const Terrain& terrain, const Boxi& box, std::optional<Facing> steered) {
    const Grid& grid = terrain.stage.grid();
    const CellRange feet = feet_of(grid, box);
    const bool level_with_row = feet.first.y * grid.tile.y == box.bottom;
    if (!level_with_row && !terrain.stage.slopes().any()) return std::nullopt;
    const auto under = [&](Cell foot) {
        const bool flush = terrain.stage.map().is_slope(foot)
                               ? terrain.stage.slopes().top_under(foot, box) == box.bottom
                               : level_with_row;
        return flush ? terrain(foot) : Collision::passable;
    };
    const Collision left = under(feet.first);
    const Collision right = under(feet.last);
    if (left == Collision::passable && right == Collision::passable) return std::nullopt;

    const auto surface_in = [&](int column) { return terrain.stage.map().info({column, feet.first.y}).surface; };
    std::optional<int> column = left == Collision::passable ? feet.last.x : feet.first.x;
    // The seam between two cells of one belt is no boundary.
    if (left != Collision::passable && right != Collision::passable &&
        surface_in(feet.first.x) != surface_in(feet.last.x)) {
        column = middle_column(grid, box, steered);
    }
    return Footing{column ? surface_in(*column) : Surface::plain,
                   left == Collision::solid || right == Collision::solid,
                   {},
                   level_with_row ? std::int16_t{0} : downhill_run(terrain.stage, box, feet)};
}

/// A lift, a pin or a wet line that the box rests on.
struct Deck {
    Vec2i next_step;
    bool under_middle;
    Surface surface;
};

std::optional<Deck> deck_below(const Terrain& terrain, const Boxi& box, std::optional<Facing> steered) {
    const Boxi sole = {box.left, box.bottom, box.right, box.bottom + 1};
    const Fixed middle = box.centre().x - (steered == Facing::left ? 1 : 0);
    std::optional<Deck> best;
    visit_decks(terrain, sole, [&](const Mover& lift) {
        if (lift.box.top != box.bottom || (best && best->under_middle)) return;
        // Anything real is better to stand on than his own stroke.
        if (lift.kind == MoverKind::wet_line) {
            best = best.value_or(Deck{{}, false, Surface::wet_ink});
        } else {
            best = {lift.next_step, lift.box.contains({middle, box.bottom}), Surface::plain};
        }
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
    return Footing{deck->surface, tiles && tiles->on_solid, deck->next_step};
}

std::optional<Fixed> lift_met(const Terrain& terrain, const Boxi& before, const Boxi& after) {
    const Boxi path = {after.left, std::min(before.bottom, after.bottom) - tuning::longest_mover_step, after.right,
                       after.bottom + 1};
    std::optional<Fixed> top;
    visit_decks(terrain, path, [&](const Mover& lift) {
        const bool was_above = before.bottom <= lift.box.top - lift.moved.y;
        if (was_above && lift.box.top <= top.value_or(after.bottom)) top = lift.box.top;
    });
    return top;
}

}  // namespace inkhop
