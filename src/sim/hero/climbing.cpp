// On a ladder.

#include <algorithm>

#include "hero/jumping.hpp"
#include "inkhop/sim/collision/resolver.hpp"

namespace inkhop {
namespace {

/// The span of the ladders that the middle of `box` is in front of.
std::optional<Boxi> ladders_behind(const Stage& stage, const Boxi& box) {
    const Fixed middle = box.centre().x;
    const Boxi grasp = {middle - tuning::ladder_reach, box.top, middle + tuning::ladder_reach, box.bottom};
    std::optional<Boxi> found;
    for (const Cell cell : stage.grid().cells_in(grasp)) {
        if (stage.map().tile(cell) != Tile::ladder) continue;
        const Boxi rungs = stage.grid().box_of(cell);
        found = found ? found->joined_with(rungs) : rungs;
    }
    return found;
}

Boxi just_below(const Boxi& box) {
    return {box.left, box.bottom, box.right, box.bottom + 1};
}

/// Draws a climber to the middle of a lone ladder, so that he fits the hole that it goes through.
Fixed pull_to_middle(const Stage& stage, const Boxi& box) {
    const std::optional<Boxi> ladders = ladders_behind(stage, box.joined_with(just_below(box)));
    if (!ladders || ladders->width() > stage.grid().tile.x) return 0;
    const Fixed most = per_tick(tuning::climb_side_speed);
    return std::clamp(ladders->centre().x - box.centre().x, -most, most);
}

void leave_ladder(PlayerState& hero, const HeroTick& tick) {
    const Boxi body = tick.box_of(hero);
    if (ladders_behind(tick.stage, body)) {
        if (tick.input.vertical == Vertical::down) hero.footing = find_footing(tick.terrain, body, hero.steered);
        if (hero.footing) hero.mode = Mode::on_foot;
        return;
    }
    if (tick.input.vertical == Vertical::up) {
        // The last step overshoots the top: set him down on it.
        const Swept settling = resolve_swept(tick.terrain, body, {0, per_tick(tuning::climb_speed) + 1});
        if (settling.blocked_y) hero.position += settling.moved;
        hero.velocity.y = 0;
    }
    hero.mode = Mode::on_foot;
    hero.footing = find_footing(tick.terrain, tick.box_of(hero), hero.steered);
    hero.coyote_ticks = static_cast<std::uint8_t>(hero.footing ? 0 : tick.rules.coyote_ticks);
}

void jump_off_ladder(PlayerState& hero, const HeroTick& tick) {
    const bool down = tick.input.vertical == Vertical::down;
    hero.buffer_ticks = 0;
    hero.regrab_ticks = tuning::ladder_regrab_ticks;
    hero.velocity.y = std::max(hero.velocity.y, 0.0F);
    take_off(hero, down ? Rise::none : Rise::jump);
    tick.events.add(down ? EventKind::dropped_through : EventKind::jumped, hero.position);
    fly(hero, tick);
}

}  // namespace

bool is_before_ladder(const Stage& stage, const Boxi& box) {
    return ladders_behind(stage, box).has_value();
}

void try_to_climb(PlayerState& hero, const HeroTick& tick) {
    const Vertical vertical = tick.input.vertical;
    const bool is_free = hero.mode == Mode::on_foot || hero.mode == Mode::clinging;
    if (hero.regrab_ticks > 0) --hero.regrab_ticks;
    if (vertical == Vertical::none || !is_free || hero.regrab_ticks > 0 || hero.rise == Rise::launch) return;
    const Boxi body = tick.box_of(hero);
    const bool from_above = hero.footing && vertical == Vertical::down;
    if (!ladders_behind(tick.stage, from_above ? just_below(body) : body)) return;

    // An older press was meant for the ground, and would throw him straight off again.
    if (hero.buffer_ticks < tick.rules.buffer_ticks) hero.buffer_ticks = 0;
    if (from_above && !hero.footing->on_solid) ++hero.position.y;  // in past the top
    enter_mode(hero, Mode::climbing);
    tick.events.add(EventKind::grabbed_ladder, hero.position);
}

void step_climbing(PlayerState& hero, const HeroTick& tick) {
    if (hero.buffer_ticks > 0) return jump_off_ladder(hero, tick);

    const Input& input = tick.input;
    const Boxi body = tick.box_of(hero);
    Vec2i wanted = {per_tick(tuning::climb_side_speed * static_cast<float>(input.tilt) / Input::full_tilt),
                    per_tick(tuning::climb_speed) * static_cast<int>(input.vertical)};
    if (input.tilt == 0 && wanted.y != 0) wanted.x = pull_to_middle(tick.stage, body);

    const Swept swept = resolve_swept(tick.terrain, body, wanted, Gait::climbing);
    hero.position += swept.moved;
    hero.velocity = {swept.blocked_x || input.tilt == 0 ? 0 : speed_of(wanted.x),
                     swept.blocked_y ? 0 : speed_of(wanted.y)};
    if (wanted.y > 0 && ladders_behind(tick.stage, just_below(tick.box_of(hero)))) return;
    if (wanted.y > 0) board_lift(hero, tick, body);
    leave_ladder(hero, tick);
}

}  // namespace inkhop
