// On the ground and in the air.

#include <algorithm>
#include <cstdlib>

#include "hero/jumping.hpp"
#include "hero/kept_speed.hpp"
#include "hero/running.hpp"
#include "inkhop/sim/collision/resolver.hpp"

namespace inkhop {
namespace {

void try_to_drop_through(PlayerState& hero, const HeroTick& tick) {
    if (hero.buffer_ticks == 0 || tick.input.vertical != Vertical::down || !hero.footing || hero.footing->on_solid)
        return;
    // A platform holds only what is above it, so the least step down is enough. A sinking lift has to be outrun.
    ++hero.position.y;
    hero.velocity.y += speed_of(std::max(hero.footing->lift_step.y, 0));
    hero.buffer_ticks = 0;
    take_off(hero, Rise::none);
    tick.events.add(EventKind::dropped_through, hero.position);
}

void stop_against(PlayerState& hero, const Swept& swept, Vec2i wanted, Events& events) {
    if (swept.blocked_x) {
        // Walking away from a wall that a belt holds him against is not undone.
        if (sign_of(hero.velocity.x) == sign_of(wanted.x)) hero.velocity.x = 0;
        hero.drift = 0;
        hero.ink.kept_speed.x = 0;
        hero.ink.wall.kick_ticks = 0;
    }
    if (swept.blocked_y) {
        hero.velocity.y = 0;
        hero.rise = Rise::none;
        hero.ink.kept_speed.y = 0;
        if (wanted.y < 0) events.add(EventKind::bumped_head, hero.position);
    }
}

/// Going down a slope he would otherwise leave it, and come down in hops.
void keep_to_slope(PlayerState& hero, const HeroTick& tick, Fixed run) {
    const Boxi box = tick.box_of(hero);
    const Fixed drop = drop_to_ground(tick.terrain, box, std::abs(run) + 1).value_or(0);
    if (drop == 0) return;
    const std::optional<Footing> below = find_footing(tick.terrain, box.moved({0, drop}), hero.steered);
    if (hero.footing->downhill_run != 0 || (below && below->downhill_run != 0)) hero.position.y += drop;
}

}  // namespace

void step_on_foot(PlayerState& hero, const HeroTick& tick) {
    if (hero.ink.ride.fling_ticks == 0) {
        run(hero, tick, tick.stage.has_ink_moves() ? tilt_after_kick(hero, coast(hero, tick)) : tick.input.tilt);
        fall(hero, tick.rules);
    }
    try_to_drop_through(hero, tick);
    if (hero.ink.wall.grace_ticks > 0) try_to_kick(hero, tick);
    try_to_jump(hero, tick);
    fly(hero, tick);
}

void fly(PlayerState& hero, const HeroTick& tick) {
    shape_rise(hero, tick);
    const Boxi before = tick.box_of(hero);
    const float fall_speed = hero.velocity.y;
    if (per_tick(hero.velocity.x) == 0) hero.velocity.x = 0;  // drag alone would never quite stop him

    Vec2i wanted = {per_tick(hero.velocity.x) + per_tick(hero.drift), per_tick(hero.velocity.y)};
    if (hero.ink.kept_speed != Vec2f{}) wanted += {per_tick(hero.ink.kept_speed.x), per_tick(hero.ink.kept_speed.y)};
    if (hero.footing) wanted.y = std::max(wanted.y, hero.footing->lift_step.y);  // keep up with a sinking lift
    const Swept swept = resolve_swept(tick.terrain, before, wanted);
    hero.position += swept.moved;
    stop_against(hero, swept, wanted, tick.events);
    if (hero.footing && tick.stage.slopes().any()) keep_to_slope(hero, tick, swept.moved.x);

    const bool boarded = board_lift(hero, tick, before);
    const bool rising = hero.velocity.y + hero.ink.kept_speed.y < 0 && !boarded;
    // Touching down and running off the edge within one tick still earns coyote time.
    if (swept.blocked_y && wanted.y > 0) hero.coyote_ticks = static_cast<std::uint8_t>(tick.rules.coyote_ticks + 1);
    settle(hero, tick, rising ? std::nullopt : find_footing(tick.terrain, tick.box_of(hero), hero.steered), fall_speed);
    if (hero.footing) {
        hero.velocity.y = 0;
        hero.rise = Rise::none;
        hero.ink.kept_speed.y = 0;
        hero.ink.ride.fling_ticks = 0;
    }
}

bool board_lift(PlayerState& hero, const HeroTick& tick, const Boxi& before) {
    const Boxi after = tick.box_of(hero);
    const std::optional<Fixed> top = lift_met(tick.terrain, before, after);
    if (!top) return false;
    // Under a ceiling the lift goes on through him.
    const Fixed up = *top - after.bottom;
    if (reach_y(tick.stage.grid(), after, up, tick.terrain) != up) return false;
    hero.position.y += up;
    return true;
}

}  // namespace inkhop
