#include "hero/jumping.hpp"

#include <algorithm>

namespace inkhop {
namespace {

bool can_air_jump(const PlayerState& hero, const Rules& rules) {
    return hero.has_air_jump &&
           (hero.rise != Rise::launch || -hero.velocity.y <= speed_lost_in(tuning::launch_tail_ticks, rules));
}

void cut_short(PlayerState& hero, const Rules& rules) {
    hero.velocity.y = std::max(hero.velocity.y, -speed_lost_in(tuning::cut_rise_ticks, rules));
    hero.rise = Rise::none;
}

}  // namespace

void take_off(PlayerState& hero, Rise rise) {
    hero.mode = Mode::on_foot;
    hero.rise = rise;
    hero.rise_ticks = 0;
    hero.coyote_ticks = 0;
    hero.footing.reset();
    hero.ink.stroke.ticks = 0;
    hero.ink.ride.bead = {};
    hero.ink.ride.fling_ticks = 0;
    hero.ink.wall.grace_ticks = 0;
    hero.ink.wall.kick_ticks = 0;
}

void enter_mode(PlayerState& hero, Mode mode) {
    take_off(hero, Rise::none);
    hero.mode = mode;
    hero.sliding = false;
    hero.velocity = {};
    hero.drift = 0;
    hero.ink.kept_speed = {};
    hero.ink.ride.burst_ticks = 0;
}

void try_to_jump(PlayerState& hero, const HeroTick& tick) {
    if (hero.buffer_ticks == 0) return;
    if (hero.rise == Rise::bounce && hero.rise_ticks < tuning::bounce_grace_ticks) {
        // This press was meant for the stomp, and must not spend a bottle.
    } else if (hero.footing || hero.coyote_ticks > 0) {
        // Just past the end of a line, a jump is still a burst from it.
        if (hero.ink.ride.fling_ticks > 0) hero.ink.kept_speed.y = std::min(hero.velocity.y, 0.0F);
        take_off(hero, Rise::jump);
        tick.events.add(EventKind::jumped, hero.position);
    } else if (can_air_jump(hero, tick.rules)) {
        hero.has_air_jump = false;
        hero.sliding = false;
        take_off(hero, Rise::jump);
        tick.events.add(EventKind::air_jumped, hero.position);
    } else {
        return;
    }
    hero.buffer_ticks = 0;
}

void shape_rise(PlayerState& hero, const HeroTick& tick) {
    const std::vector<float>& curve = tick.stage.jump_speeds();
    if (hero.rise == Rise::jump) {
        // The first tick needs no button: a buffered press that was let go still gives a hop.
        if (hero.rise_ticks >= curve.size()) {
            hero.rise = Rise::none;
        } else if (tick.input.jump || hero.rise_ticks == 0) {
            hero.velocity.y = -curve[hero.rise_ticks++];
        } else {
            cut_short(hero, tick.rules);
        }
    } else if (hero.rise == Rise::kick) {
        // It takes no holding, since the thumb is busy turning round.
        if (hero.rise_ticks < curve.size()) {
            hero.velocity.y = -curve[hero.rise_ticks++] * tuning::kick_share;
        } else {
            hero.rise = Rise::none;
        }
    } else if (hero.velocity.y >= 0) {
        hero.rise = Rise::none;
    } else if (hero.rise == Rise::bounce) {
        if (hero.rise_ticks < tuning::bounce_grace_ticks) {
            ++hero.rise_ticks;
        } else if (!tick.input.jump) {
            cut_short(hero, tick.rules);
        }
    }
    if (hero.rise == Rise::none) hero.rise_ticks = 0;
}

}  // namespace inkhop
