#include "hero/kept_speed.hpp"

#include <algorithm>
#include <cstdlib>

#include "hero/running.hpp"

namespace inkhop {

void keep_speed(PlayerState& hero, const Rules& rules, float speed) {
    hero.velocity.x = std::clamp(speed, -top_speed(rules), top_speed(rules));
    hero.ink.kept_speed.x = speed - hero.velocity.x;
}

int coast(PlayerState& hero, const HeroTick& tick) {
    Vec2f& kept = hero.ink.kept_speed;
    const std::int8_t stick = tick.input.tilt;
    const int run = hero.footing ? hero.footing->downhill_run : 0;
    const auto change = [&](float target, float rate) { kept.x = approach(kept.x, target, rate * tick_seconds); };

    kept.y = approach(kept.y, 0, tick.rules.gravity * tick_seconds);
    if (sign_of(stick) * kept.x < 0) {
        change(0, tuning::kept_speed_brake);
    } else if (stick * run > 0) {
        change(tuning::most_downhill_speed * static_cast<float>(stick) / Input::full_tilt,
               tuning::downhill_acceleration / static_cast<float>(std::abs(run)));
    } else if (hero.footing) {
        change(0, stick == 0 && !hero.sliding ? tuning::kept_speed_idle_drain : tuning::kept_speed_drain);
    }
    return stick == 0 && !hero.footing ? sign_of(kept.x) * Input::full_tilt : stick;
}

}  // namespace inkhop
