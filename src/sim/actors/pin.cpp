// A drawing pin in a ceiling. It drops when he passes below, sticks, and is then a step.

#include <cstdlib>

#include "actors/actor_kind.hpp"

namespace inkhop {
namespace {
namespace pin {

constexpr int sight_tiles = 12;
/// To either side, so that a hero who keeps running is past before it lands.
constexpr int notice_px = 84;
constexpr int warning_ticks = 22;
constexpr float gravity = 4200;

bool has_hero_below(const Actor& actor, const ActorTick& tick) {
    const Fixed drop = tick.hero.top - actor.box.bottom;
    const bool near = std::abs(tick.hero.centre().x - actor.box.centre().x) <= tick.grid.fitted({notice_px, 0}).x;
    return near && drop >= 0 && drop <= sight_tiles * tick.grid.tile.y &&
           reach_y(tick.grid, actor.box, drop, tick.terrain) == drop;
}

void step(Actor& actor, const ActorTick& tick) {
    if (actor.activity == Activity::idle) {
        if (has_hero_below(actor, tick)) warn(actor, tick, warning_ticks);
    } else if (actor.activity == Activity::warning) {
        if (runs_out(actor)) begin(actor, Activity::attacking);
    } else if (move_with_gravity(actor, tick, gravity).blocked_y && actor.activity == Activity::attacking) {
        // It stays a step even if its ground goes and it falls again, since he may be standing on it.
        begin(actor, Activity::recovering);
        tick.events.add(EventKind::enemy_thudded, {actor.box.centre().x, actor.box.bottom});
    }
}

}  // namespace pin
}  // namespace

const ActorKind pin_kind = {Tile::pin, MoverKind::pin, {36, 44}, Perch::hanging, pin::step};

}  // namespace inkhop
