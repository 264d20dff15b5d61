#include "hero/running.hpp"

#include <algorithm>

namespace inkhop {
namespace {

float carrying_speed(const Footing& footing) {
    if (footing.surface == Surface::belt_left) return -tuning::belt_speed;
    if (footing.surface == Surface::belt_right) return tuning::belt_speed;
    return speed_of(footing.lift_step.x);
}

void take_on_surface(PlayerState& hero, int stick) {
    if (hero.footing) {
        hero.drift = carrying_speed(*hero.footing);
        hero.sliding = hero.footing->surface == Surface::ice;
    } else if (sign_of(stick) == -sign_of(hero.drift)) {
        hero.drift = 0;
    }
}

}  // namespace

void run(PlayerState& hero, const HeroTick& tick, int stick) {
    const Rules& rules = tick.rules;
    take_on_surface(hero, stick);
    const float tilt = static_cast<float>(stick) / Input::full_tilt;
    float& speed = hero.velocity.x;
    if (hero.sliding) {
        const float grip = stick == 0 ? tuning::ice_friction : tuning::ice_acceleration;
        speed = approach(speed, tilt * top_speed(rules), grip * tick_seconds);
    } else if (rules.handling == Handling::instant) {
        speed = tilt * rules.max_speed;
    } else {
        speed += tilt * rules.acceleration * tick_seconds;
        speed *= hero.footing ? rules.ground_drag : rules.air_drag;
        speed = std::clamp(speed, -rules.max_speed, rules.max_speed);
    }
}

void fall(PlayerState& hero, const Rules& rules) {
    hero.velocity.y = std::min(hero.velocity.y + rules.gravity * tick_seconds, rules.max_fall);
}

void settle(PlayerState& hero, const HeroTick& tick, const std::optional<Footing>& footing, float fall_speed) {
    if (footing) {
        if (!hero.footing) {
            hero.has_air_jump = false;
            tick.events.add(EventKind::landed, hero.position, fall_speed);
        }
        hero.coyote_ticks = 0;
    } else if (hero.footing) {
        hero.coyote_ticks = static_cast<std::uint8_t>(tick.rules.coyote_ticks);
    } else if (hero.coyote_ticks > 0) {
        --hero.coyote_ticks;
    }
    hero.footing = footing;
}

}  // namespace inkhop
