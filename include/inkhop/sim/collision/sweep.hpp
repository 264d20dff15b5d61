#pragma once

#include "inkhop/sim/tile_map.hpp"

// The predictive sweep. It looks at the cells ahead of a box before moving it, so nothing is ever entered.
// `collision_at` is any callable from Cell to Collision: each user decides what counts as a wall.

namespace inkhop {

/// How much of `distance` the box can go along x before it is flush with a solid.
template <typename CollisionAt>
Fixed reach_x(const Grid& grid, const Boxi& box, Fixed distance, const CollisionAt& collision_at) {
    const int way = sign_of(distance);
    const Fixed edge = way > 0 ? box.right - 1 : box.left;
    const int last = grid.column_at(edge + distance);
    for (int column = grid.column_at(edge); column != last;) {
        column += way;
        for (int row = grid.row_at(box.top); row * grid.tile.y < box.bottom; ++row) {
            if (collision_at(Cell{column, row}) != Collision::solid) continue;
            return way > 0 ? column * grid.tile.x - box.right : (column + 1) * grid.tile.x - box.left;
        }
    }
    return distance;
}

/// Likewise along y. A platform stops only what comes from above.
template <typename CollisionAt>
Fixed reach_y(const Grid& grid, const Boxi& box, Fixed distance, const CollisionAt& collision_at) {
    const int way = sign_of(distance);
    const Collision least = way > 0 ? Collision::platform : Collision::solid;
    const Fixed edge = way > 0 ? box.bottom - 1 : box.top;
    const int last = grid.row_at(edge + distance);
    for (int row = grid.row_at(edge); row != last;) {
        row += way;
        for (int column = grid.column_at(box.left); column * grid.tile.x < box.right; ++column) {
            if (collision_at(Cell{column, row}) < least) continue;
            return way > 0 ? row * grid.tile.y - box.bottom : (row + 1) * grid.tile.y - box.top;
        }
    }
    return distance;
}

/// A move that was made, and the axes on which it was cut short.
struct Swept {
    Vec2i moved;
    bool blocked_x = false;
    bool blocked_y = false;
};

/// x first, then y. A blocked axis ends flush with the surface while the other keeps its own move.
template <typename CollisionAt>
Swept sweep(const Grid& grid, const Boxi& box, Vec2i move, const CollisionAt& collision_at) {
    const Fixed x = reach_x(grid, box, move.x, collision_at);
    const Fixed y = reach_y(grid, box.moved({x, 0}), move.y, collision_at);
    return {{x, y}, x != move.x, y != move.y};
}

}  // namespace inkhop
