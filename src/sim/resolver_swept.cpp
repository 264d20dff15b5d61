#include <cstdlib>

#include "inkhop/sim/resolver.hpp"

namespace inkhop {
namespace {

class SweptMove {
public:
    SweptMove(const Terrain& terrain, const Boxi& box, LadderTops ladder_tops)
        : terrain_(terrain), grid_(terrain.stage.grid()), ladder_tops_(ladder_tops), box_(box) {}

    const Boxi& box() const { return box_; }

    Collision operator()(Cell cell) const {
        const bool open = ladder_tops_ == LadderTops::let_through && terrain_.stage.map().tile(cell) == Tile::ladder;
        return open ? Collision::passable : terrain_(cell);
    }

    Swept advance(Vec2i step) {
        Swept swept = sweep(grid_, box_, step, *this);
        if (swept.blocked_y && !swept.blocked_x && step.x != 0) swept = along_shallow_axis(step, swept);
        if (swept.blocked_y && step.y < 0) swept = round_corner(step, swept);
        box_ = box_.moved(swept.moved);
        return swept;
    }

private:
    /// Sweeping x first turns every corner that is met point-first into a floor or a ceiling. It is a wall
    /// instead if the step would have gone less deep into it along x.
    Swept along_shallow_axis(Vec2i step, const Swept& x_first) const {
        const Fixed x = reach_x(grid_, box_.moved({0, step.y}), step.x, *this);
        const bool shallower_in_x = x != step.x && std::abs(step.x - x) < std::abs(step.y - x_first.moved.y);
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
    LadderTops ladder_tops_;
    Boxi box_;
};

}  // namespace

Swept resolve_swept(const Terrain& terrain, Boxi box, Vec2i move, LadderTops ladder_tops) {
    SweptMove moving(terrain, box, ladder_tops);
    const int steps = (std::max(std::abs(move.x), std::abs(move.y)) + tuning::longest_step - 1) / tuning::longest_step;
    Swept result;
    Vec2i done;
    for (int index = 1; index <= steps; ++index) {
        // Division truncates toward zero, so a move and its mirror image are cut alike.
        const Vec2i target = index == steps ? move : move * index / steps;
        // x is tried again on every step, so that a hero who pushes on a wall finds a gap that just fits him.
        const Vec2i step = {target.x - done.x, result.blocked_y ? 0 : target.y - done.y};
        const Swept swept = moving.advance(step);
        if (step.x != 0) result.blocked_x = swept.blocked_x;
        result.blocked_y = result.blocked_y || swept.blocked_y;
        done = target;
    }
    result.moved = moving.box().corner() - box.corner();
    return result;
}

}  // namespace inkhop
