#include "actors/actor_kind.hpp"

#include <algorithm>

#include "inkhop/sim/collision/resolver.hpp"

namespace inkhop {

void warn(Actor& actor, const ActorTick& tick, int ticks) {
    const Fixed gap = tick.hero.centre().x - actor.box.centre().x;
    if (gap != 0) actor.facing = gap < 0 ? Facing::left : Facing::right;
    begin(actor, Activity::warning, ticks);
    tick.events.add(EventKind::enemy_alerted, actor.box.centre());
}

Swept move_with_gravity(Actor& actor, const ActorTick& tick, float gravity) {
    constexpr Fixed fastest_fall = per_tick(900);
    if (actor.box.top > tick.terrain.stage.bounds().bottom + 4 * tick.grid.tile.y) return {};
    actor.velocity.y = std::min(actor.velocity.y + per_tick(gravity / ticks_per_second), fastest_fall);
    const Swept swept = resolve_swept(tick.terrain, actor.box, actor.velocity);
    actor.box = actor.box.moved(swept.moved);
    if (swept.blocked_y) actor.velocity.y = 0;
    return swept;
}

}  // namespace inkhop
