// A move is cut into steps of at most 4 px. Each step is swept along x and then y, so that nothing is ever entered,
// and three things are then forgiven: a gap in a wall that just fits, a corner met point-first, and a corner that
// clips a rising head. Moves through open air and along a level floor, which are nearly all, skip the steps.

#include <cstdlib>

#include "collision/slope_step.hpp"
#include "inkhop/sim/collision/footing.hpp"
#include "inkhop/sim/collision/resolver.hpp"

namespace inkhop {
namespace {

class SweptMove {
public:
    SweptMove(const Terrain& terrain, const Boxi& box, Gait gait)
        : terrain_(terrain), grid_(terrain.stage.grid()), gait_(gait), box_(box) {}

    const Boxi& box() const { return box_; }

    Collision operator()(Cell cell) const {
        const bool open = gait_ == Gait::climbing && terrain_.stage.map().tile(cell) == Tile::ladder;
        return open ? Collision::passable : terrain_(cell);
    }

    Swept advance(Vec2i step) {
        const bool near_slope = is_near_slope(terrain_.stage, box_.joined_with(box_.moved(step)));
        const Swept swept = near_slope ? step_over_slopes(terrain_, box_, step, *this) : step_among_blocks(step);
        box_ = box_.moved(swept.moved);
        return swept;
    }

private:
    Swept step_among_blocks(Vec2i step) const {
        Swept swept = sweep(grid_, box_, step, *this);
        if (swept.blocked_x) {
            swept = into_gap(step, swept);
        } else if (swept.blocked_y && step.x != 0) {
            swept = along_shallow_axis(step, swept);
        }
        if (swept.blocked_y && step.y < 0 && gait_ == Gait::free) swept = round_corner(step, swept);
        return swept;
    }

    /// A box that slides along a wall tries it again as its bottom passes each row, where a gap may just fit it.
    Swept into_gap(Vec2i step, const Swept& slid) const {
        const Fixed to_row = step.y > 0 ? floor_mod(-box_.bottom, grid_.tile.y) : -floor_mod(box_.bottom, grid_.tile.y);
        if (std::abs(to_row) >= std::abs(slid.moved.y)) return slid;
        const Vec2i level = {slid.moved.x, to_row};
        const Swept rest = sweep(grid_, box_.moved(level), step - level, *this);
        return rest.blocked_x ? slid : Swept{level + rest.moved, false, rest.blocked_y};
    }

    /// Sweeping x first turns every corner that is met point-first into a floor or a ceiling. It is a wall
    /// instead if the step would have gone less deep into it along x, unless the box was already pressing on it.
    Swept along_shallow_axis(Vec2i step, const Swept& x_first) const {
        const Fixed x = reach_x(grid_, box_.moved({0, step.y}), step.x, *this);
        const bool shallower_in_x = x != 0 && x != step.x && std::abs(step.x - x) < std::abs(step.y - x_first.moved.y);
        if (!shallower_in_x || reach_y(grid_, box_.moved({x, 0}), step.y, *this) != step.y) return x_first;
        return {{x, step.y}, true, false};
    }

    Swept round_corner(Vec2i step, const Swept& bumped) const {
        const Boxi box = box_.moved({bumped.moved.x, 0});
        const Fixed to_right = floor_mod(-box.left, grid_.tile.x);
        const Fixed to_left = -floor_mod(box.right, grid_.tile.x);
        for (const Fixed slide : {to_right, to_left}) {
            if (slide == 0 || std::abs(slide) > tuning::corner_correction) continue;
            const Swept around = sweep(grid_, box, {slide, step.y}, *this);
            if (!around.blocked_x && !around.blocked_y)
                return {{bumped.moved.x + slide, step.y}, bumped.blocked_x, false};
        }
        return bumped;
    }

    const Terrain& terrain_;
    const Grid& grid_;
    Gait gait_;
    Boxi box_;
};

/// Most moves meet nothing, and need not be cut into steps.
bool is_open_air(const Terrain& terrain, const Boxi& area) {
    for (const Cell cell : terrain.stage.grid().cells_in(area)) {
        if (terrain(cell) != Collision::passable) return false;
    }
    return true;
}

/// Nor does a run along a level floor, which stops all of the fall and nothing else.
bool is_level_run(const Terrain& terrain, const Boxi& box, Vec2i move) {
    const Boxi path = box.joined_with(box.moved({move.x, 0}));
    const CellRange floor = feet_of(terrain.stage.grid(), path);
    if (move.y <= 0 || floor.first.y * terrain.stage.grid().tile.y != box.bottom) return false;
    for (const Cell cell : floor) {
        if (terrain(cell) == Collision::passable || terrain.stage.map().is_slope(cell)) return false;
    }
    return is_open_air(terrain, path);
}

}  // namespace

Swept resolve_swept(const Terrain& terrain, Boxi box, Vec2i move, Gait gait) {
    if (gait == Gait::free && is_level_run(terrain, box, move)) return {{move.x, 0}, false, true};
    if (is_open_air(terrain, box.joined_with(box.moved(move)))) return {move};
    SweptMove moving(terrain, box, gait);
    const int steps = (std::max(std::abs(move.x), std::abs(move.y)) + tuning::longest_step - 1) / tuning::longest_step;
    Swept result;
    Vec2i done;
    for (int index = 1; index <= steps; ++index) {
        // Division truncates toward zero, so a move and its mirror image are cut alike.
        const Vec2i target = index == steps ? move : move * index / steps;
        // x is tried again on every step: the wall that blocked it may have ended.
        const Vec2i step = {target.x - done.x, result.blocked_y ? 0 : target.y - done.y};
        const Swept swept = moving.advance(step);
        if (step.x != 0) result.blocked_x = swept.blocked_x;
        result.blocked_y = result.blocked_y || swept.blocked_y;
        done = target;
    }
    result.moved = moving.box().corner() - box.corner();
    return result;
}

std::optional<Fixed> drop_to_ground(const Terrain& terrain, const Boxi& box, Fixed most) {
    const Swept fall = resolve_swept(terrain, box, {0, most + 1});
    return fall.blocked_y ? std::optional(fall.moved.y) : std::nullopt;
}

}  // namespace inkhop
