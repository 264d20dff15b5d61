#include <cstdlib>

#include "inkhop/sim/collision/resolver.hpp"

namespace inkhop {
namespace {

/// The push that separates two spans: away from the other's centre, and negative when the centres are level.
Fixed separating_push(Fixed low, Fixed high, Fixed other_low, Fixed other_high) {
    return low + high > other_low + other_high ? other_high - low : other_low - high;
}

Boxi classic_cell_box(const Stage& stage, Cell cell, Collision collision) {
    Boxi box = stage.grid().box_of(cell);
    if (stage.map().contains(cell)) {
        box.top +=
            pixels(collision == Collision::solid ? stage.rules().solid_inset_px : stage.rules().platform_inset_px);
    }
    return box;
}

/// The order of the cells, and that each sees the box as the last one left it, are the originals' behaviour.
ClassicMove move_and_push_out(const Terrain& terrain, const Boxi& from, Vec2i move, Fixed previous_bottom) {
    Boxi box = from.moved(move);
    bool on_ground = false;
    for (const Cell cell : terrain.stage.grid().cells_in(box)) {
        const Collision collision = terrain(cell);
        if (collision == Collision::passable) continue;
        const Boxi tile = classic_cell_box(terrain.stage, cell, collision);
        if (!box.overlaps(tile)) continue;
        const Fixed push_x = separating_push(box.left, box.right, tile.left, tile.right);
        const Fixed push_y = separating_push(box.top, box.bottom, tile.top, tile.bottom);
        if (collision == Collision::platform || std::abs(push_y) < std::abs(push_x)) {
            on_ground = on_ground || previous_bottom <= tile.top;
            if (collision == Collision::solid || on_ground) box = box.moved({0, push_y});
        } else {
            box = box.moved({push_x, 0});
        }
    }
    return {box.corner() - from.corner(), on_ground};
}

/// An overridden speed could carry the box clean through a tile, so such a move goes a pixel at a time.
ClassicMove creep(const Terrain& terrain, const Boxi& from, Vec2i move) {
    ClassicMove total;
    const auto advance = [&](Vec2i step) {
        const Boxi box = from.moved(total.moved);
        const ClassicMove part = move_and_push_out(terrain, box, step, box.bottom);
        total = {total.moved + part.moved, part.on_ground};
        return part.moved == step;
    };
    const Vec2i way = {sign_of(move.x) * one_pixel, sign_of(move.y) * one_pixel};
    while (move.x != 0 && advance({way.x, 0})) move.x -= way.x;
    while (move.y != 0 && advance({0, way.y})) move.y -= way.y;
    return total;
}

}  // namespace

ClassicMove resolve_classic(const Terrain& terrain, const Boxi& box, Vec2i move, Fixed previous_bottom) {
    if (std::abs(move.x) > longest_classic_move.x || std::abs(move.y) > longest_classic_move.y) {
        return creep(terrain, box, move);
    }
    return move_and_push_out(terrain, box, move, previous_bottom);
}

}  // namespace inkhop
