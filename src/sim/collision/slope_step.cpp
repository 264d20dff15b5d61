// A box rests on a slope by its uphill corner, so it never overlaps the ground at all. That makes every joint the same
// case: a step sideways that runs into ground is lifted out of it, if the lift is no more than the step was long.
// From below and from its tall side, a slope is a whole block.

#include "collision/slope_step.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

namespace inkhop {
namespace {

/// Where the box ends up after going that far sideways, if ground no steeper than a slope is all that is in its way.
std::optional<Vec2i> walk_up(const Terrain& terrain, const Boxi& box, Fixed distance) {
    const Boxi moved = box.moved({distance, 0});
    const std::optional<Fixed> top = terrain.highest_solid_in(moved);
    if (!top) return Vec2i{distance, 0};
    const Fixed lift = moved.bottom - *top;
    if (lift > std::abs(distance) + 1 || terrain.overlaps_solid(moved.moved({0, -lift}))) return std::nullopt;
    return Vec2i{distance, -lift};
}

/// By halving, since what stops it may be a ceiling that closes in.
Vec2i walk_up_as_far_as_possible(const Terrain& terrain, const Boxi& box, Fixed distance) {
    if (const std::optional<Vec2i> whole = walk_up(terrain, box, distance)) return *whole;
    Vec2i best;
    for (Fixed blocked = distance; std::abs(blocked - best.x) > 1;) {
        const Fixed middle = (best.x + blocked) / 2;
        if (const std::optional<Vec2i> part = walk_up(terrain, box, middle)) {
            best = *part;
        } else {
            blocked = middle;
        }
    }
    return best;
}

Fixed reach_down(const Stage& stage, const Boxi& box, Fixed distance, FunctionRef<Collision(Cell)> collision_at) {
    distance = reach_y(stage.grid(), box, distance, [&](Cell cell) {
        return stage.map().is_slope(cell) ? Collision::passable : collision_at(cell);
    });
    for (const Cell cell : stage.grid().cells_in({box.left, box.bottom, box.right, box.bottom + distance + 1})) {
        if (stage.map().is_slope(cell))
            distance = std::clamp(stage.slopes().top_under(cell, box) - box.bottom, 0, distance);
    }
    return distance;
}

}  // namespace

bool is_near_slope(const Stage& stage, const Boxi& area) {
    if (!stage.slopes().any()) return false;
    for (const Cell cell : stage.grid().cells_in(area)) {
        if (stage.map().is_slope(cell)) return true;
    }
    return false;
}

Swept step_over_slopes(const Terrain& terrain, const Boxi& box, Vec2i step, FunctionRef<Collision(Cell)> collision_at) {
    const Vec2i walked = step.x == 0 ? Vec2i{} : walk_up_as_far_as_possible(terrain, box, step.x);
    const Boxi there = box.moved(walked);
    const Fixed y = step.y > 0 ? reach_down(terrain.stage, there, step.y, collision_at)
                               : reach_y(terrain.stage.grid(), there, step.y, collision_at);
    return {walked + Vec2i{0, y}, walked.x != step.x, y != step.y};
}

}  // namespace inkhop
