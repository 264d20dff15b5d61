// The stepping of the original programs. The order of its float operations is theirs, and must stay.

#include <algorithm>

#include "hero/jumping.hpp"
#include "hero/running.hpp"
#include "inkhop/sim/collision/resolver.hpp"

namespace inkhop {
namespace {

void move_in_whole_pixels(PlayerState& hero, const HeroTick& tick) {
    const float fall_speed = hero.velocity.y;
    const Vec2f exact = to_pixels(hero.position) + hero.velocity * tick_seconds;
    const Vec2i target = Vec2i{round_ties_to_even(exact.x), round_ties_to_even(exact.y)} * one_pixel;
    const ClassicMove result =
        resolve_classic(tick.terrain, tick.box_of(hero), target - hero.position, hero.previous_bottom);
    hero.position += result.moved;
    hero.previous_bottom = tick.box_of(hero).bottom;

    if (result.moved.x == 0) hero.velocity.x = 0;
    if (result.moved.y == 0) hero.velocity.y = 0;
    settle(hero, tick, result.on_ground ? std::optional(Footing{}) : std::nullopt, fall_speed);
}

}  // namespace

void step_classic(PlayerState& hero, const HeroTick& tick) {
    run(hero, tick, tick.input.tilt);
    fall(hero, tick.rules);
    // The originals limit rising too, but had nothing to bounce on.
    const bool thrown = hero.rise == Rise::bounce || hero.rise == Rise::launch;
    if (!thrown) hero.velocity.y = std::max(hero.velocity.y, -tick.rules.max_fall);

    try_to_jump(hero, tick);
    // A jump that is let go coasts on, where the other rule sets cut it short.
    if (hero.rise == Rise::jump && hero.rise_ticks > 0 && !tick.input.jump) hero.rise = Rise::none;
    shape_rise(hero, tick);
    move_in_whole_pixels(hero, tick);
}

}  // namespace inkhop
