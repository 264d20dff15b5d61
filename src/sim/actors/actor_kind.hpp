#pragma once

#include "inkhop/sim/collision/sweep.hpp"
#include "inkhop/sim/collision/terrain.hpp"

namespace inkhop {

/// What one tick gives an actor to work with.
struct ActorTick {
    const Terrain& terrain;
    const Grid& grid;
    const ActorRoster::Member& member;
    Player& player;
    Boxi hero;
    WetLine wet_line;  ///< as the tick began, so that the order of the actors does not matter
    Events& events;
};

/// Where in its cell an actor begins.
enum class Perch : std::uint8_t { standing, hanging, floating };
enum class Sleep : std::uint8_t { when_far, never };

struct ActorKind {
    Tile tile;
    MoverKind mover;
    Vec2i size_px;
    Perch perch;
    void (*step)(Actor&, const ActorTick&);
    Sleep sleep = Sleep::when_far;
};

// Each is defined in the file of its name.
extern const ActorKind charger_kind, pin_kind, hopper_kind, rubber_kind, chaser_kind;
inline constexpr std::array actor_kinds = {&charger_kind, &pin_kind, &hopper_kind, &rubber_kind, &chaser_kind};

// What the kinds share.
inline void begin(Actor& actor, Activity activity, int ticks = 0) {
    actor.activity = activity;
    actor.ticks_left = static_cast<std::uint16_t>(ticks);
}
/// Counts a timed activity down. True on the tick that it ends.
inline bool runs_out(Actor& actor) {
    return --actor.ticks_left == 0;
}
/// Turns to the hero, and shows for that long that it is about to attack.
void warn(Actor& actor, const ActorTick& tick, int ticks);
/// Pulls it down, in pixels a second squared, and moves it among the tiles. Below the map it stays where it is.
Swept move_with_gravity(Actor& actor, const ActorTick& tick, float gravity);

}  // namespace inkhop
