// A bulldog clip that hops toward him. It is too sharp to stomp.

#include "actors/actor_kind.hpp"

namespace inkhop {
namespace {
namespace hopper {

constexpr Vec2i sight_tiles = {7, 4};
constexpr int warning_ticks = 26;
constexpr int landing_ticks = 22;
constexpr Vec2i hop_step = {per_tick(180), per_tick(600)};
constexpr float gravity = 1800;

bool sees_hero(const Actor& actor, const ActorTick& tick) {
    return actor.box.grown(sight_tiles.x * tick.grid.tile.x, sight_tiles.y * tick.grid.tile.y).overlaps(tick.hero);
}

void hop(Actor& actor, const ActorTick& tick) {
    begin(actor, Activity::attacking);
    actor.velocity.y = -hop_step.y;
    tick.events.add(EventKind::hopper_hopped, actor.box.centre());
}

void step(Actor& actor, const ActorTick& tick) {
    // It goes the way that it faced while it crouched, so that he can read it and get behind it.
    actor.velocity.x = actor.activity == Activity::attacking ? static_cast<int>(actor.facing) * hop_step.x : 0;
    const bool falling = actor.velocity.y >= 0;
    if (!move_with_gravity(actor, tick, gravity).blocked_y || !falling) return;
    if (actor.activity == Activity::idle) {
        if (sees_hero(actor, tick) && tick.hero.centre().x != actor.box.centre().x) warn(actor, tick, warning_ticks);
    } else if (actor.activity == Activity::attacking) {
        begin(actor, Activity::recovering, landing_ticks);
    } else if (runs_out(actor)) {
        actor.activity == Activity::warning ? hop(actor, tick) : begin(actor, Activity::idle);
    }
}

}  // namespace hopper
}  // namespace

const ActorKind hopper_kind = {Tile::hopper, MoverKind::hopper, {36, 34}, Perch::standing, hopper::step};

}  // namespace inkhop
