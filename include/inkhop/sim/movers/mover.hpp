#pragma once

#include <cstdint>

#include "inkhop/core/function_ref.hpp"
#include "inkhop/sim/grid.hpp"

namespace inkhop {

enum class MoverKind : std::uint8_t {
    lift,
    walker,
    flyer,
    shot,
    monster,
    wet_line,
    charger,
    pin,
    hopper,
    rubber,
    chaser
};

/// What an actor is doing. All that runs on a timetable is `idle`.
enum class Activity : std::uint8_t { idle, warning, attacking, recovering };

enum class Facing : std::int8_t { left = -1, right = 1 };

constexpr bool can_be_stomped(MoverKind kind) {
    return kind == MoverKind::walker || kind == MoverKind::flyer || kind == MoverKind::charger;
}

/// By a stroke, from the side.
constexpr bool can_be_struck(MoverKind kind) {
    return kind == MoverKind::walker || kind == MoverKind::flyer || kind == MoverKind::hopper ||
           kind == MoverKind::rubber;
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
    Activity activity = Activity::idle;

    constexpr bool is_deck() const {
        return kind == MoverKind::lift || kind == MoverKind::wet_line ||
               (kind == MoverKind::pin && activity == Activity::recovering);
    }
    constexpr bool harms() const {
        return !is_deck() && kind != MoverKind::rubber &&
               !(kind == MoverKind::charger && activity == Activity::recovering);
    }
};

using MoverVisitor = FunctionRef<void(const Mover&)>;

}  // namespace inkhop
