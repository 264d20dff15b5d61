#pragma once

#include <cstdint>

#include "inkhop/core/function_ref.hpp"
#include "inkhop/sim/grid.hpp"

namespace inkhop {

enum class MoverKind : std::uint8_t { lift, walker, flyer, shot, monster };

enum class Facing : std::int8_t { left = -1, right = 1 };

constexpr bool can_be_stomped(MoverKind kind) {
    return kind == MoverKind::walker || kind == MoverKind::flyer;
}

/// Something that moves by itself, as it is on one tick.
struct Mover {
    MoverKind kind;
    int id;  ///< unique among a level's movers, but shots carry their cannon's
    Boxi box;
    Vec2i moved;  ///< since the tick before
    Facing facing;
    Cell home;             ///< where its character stands in the map
    Vec2i next_step{};     ///< how far it goes on the next tick; given for what travels a lane
    int period_ticks = 0;  ///< of its lane
};

using MoverVisitor = FunctionRef<void(const Mover&)>;

}  // namespace inkhop
