#include "inkhop/sim/hero/player.hpp"

#include <algorithm>

#include "hero/jumping.hpp"
#include "hero/modes.hpp"

namespace inkhop {
namespace {

void remember_ink_button(InkState& ink, const Input& input, const Rules& rules) {
    if (input.ink && !ink.held) {
        ink.press_ticks = static_cast<std::uint8_t>(std::max(rules.buffer_ticks, 1));
        ink.press_spent = false;
    } else if (ink.press_ticks > 0 && --ink.press_ticks == 0) {
        ink.press_spent = false;
    }
    ink.held = input.ink;
}

void remember_buttons(PlayerState& hero, const Input& input, const Stage& stage) {
    const Rules& rules = stage.rules();
    if (stage.uses_ink() && !rules.is_classic()) remember_ink_button(hero.ink, input, rules);
    if (input.jump && !hero.jump_held) {
        hero.buffer_ticks = static_cast<std::uint8_t>(std::max(rules.buffer_ticks, 1));
    } else if (hero.buffer_ticks > 0) {
        --hero.buffer_ticks;
    }
    hero.jump_held = input.jump;
    if (input.tilt != 0) hero.steered = input.tilt < 0 ? Facing::left : Facing::right;
}

}  // namespace

void Player::step(const Input& input, const Terrain& terrain, Events& events) {
    const HeroTick tick{input, terrain, terrain.stage, terrain.stage.rules(), events};
    remember_buttons(state_, input, tick.stage);
    if (tick.rules.is_classic()) return step_classic(state_, tick);

    // A line comes before a stroke, as one press means either.
    try_to_climb(state_, tick);
    if (tick.stage.has_ink_moves()) {
        try_to_ride(state_, tick);
        try_to_stroke(state_, tick);
        try_to_cling(state_, tick);
    }
    switch (state_.mode) {
        case Mode::on_foot: step_on_foot(state_, tick); break;
        case Mode::climbing: step_climbing(state_, tick); break;
        case Mode::stroking: step_stroking(state_, tick); break;
        case Mode::riding: step_riding(state_, tick); break;
        case Mode::clinging: step_clinging(state_, tick); break;
    }
    if (tick.stage.has_ink_moves()) tend_stroke(state_, tick);
}

void Player::wait(const Input& input, const Stage& stage) {
    remember_buttons(state_, input, stage);
}

void Player::respawn(Vec2i position) {
    state_ = {.position = position,
              .buffer_ticks = state_.buffer_ticks,
              .jump_held = state_.jump_held,
              .ink = {.held = state_.ink.held}};
}

void Player::place(Vec2i position, const Terrain& terrain) {
    const Rules& rules = terrain.stage.rules();
    if (position != state_.position && mode() == Mode::riding) take_off(state_, Rise::none);
    state_.position = position;
    if (rules.is_classic()) {
        state_.previous_bottom = box(rules).bottom;
    } else if (state_.footing) {
        state_.footing = find_footing(terrain, box(rules), state_.steered);
    }
}

void Player::fit_to(const Stage& stage) {
    const Rules& rules = stage.rules();
    const EnumSet<Ability> abilities = rules.abilities;
    Bead& bead = state_.ink.ride.bead;
    const bool on_curve = rise() == Rise::jump || rise() == Rise::kick;
    if ((on_curve && state_.rise_ticks > stage.jump_speeds().size()) ||
        (mode() == Mode::riding && !stage.lines().joins(bead.cell, bead.way)) ||
        (mode() == Mode::stroking && !abilities.has(Ability::stroke)) ||
        (mode() == Mode::clinging && !abilities.has(Ability::cling))) {
        take_off(state_, Rise::none);
    }
    if (mode() == Mode::riding) bead.along = std::min(bead.along, stage.lines().length(bead.cell, bead.way));
    state_.coyote_ticks = static_cast<std::uint8_t>(std::min<int>(state_.coyote_ticks, rules.coyote_ticks));
    state_.buffer_ticks =
        static_cast<std::uint8_t>(std::min<int>(state_.buffer_ticks, std::max(rules.buffer_ticks, 1)));

    // Only a move that the level has counts its own timers down.
    state_.ink.ride.left_line = PenLines::Id::none;
    if (!stage.lines().any()) state_.ink.ride = {};
    if (!abilities.has(Ability::stroke)) state_.ink.stroke = {};
    if (!abilities.has(Ability::cling)) state_.ink.wall = {};
    if (!stage.uses_ink()) state_.ink = {.wall = state_.ink.wall, .kept_speed = state_.ink.kept_speed};
    if (!stage.has_ink_moves()) state_.ink = {};
}

void Player::come_out_at(Vec2i position, const Terrain& terrain) {
    if (mode() == Mode::climbing || mode() == Mode::clinging) take_off(state_, Rise::none);
    state_.footing.reset();
    state_.ink.wall = {};
    place(position, terrain);
    if (mode() == Mode::stroking) put_pen_down(state_, terrain.stage);
}

void Player::rub_wet_line(Fixed length) {
    WetLine& line = state_.ink.stroke.line;
    if (length >= line.box().width()) {
        line = {};
    } else {
        line.tail += sign_of(line.head - line.tail) * length;
    }
}

bool Player::launch(Fixed height, const Rules& rules) {
    const float speed = speed_to_rise(rules, height);
    if (state_.rise == Rise::launch && -state_.velocity.y + speed_lost_in(1, rules) >= speed) return false;
    take_off(state_, Rise::launch);
    state_.sliding = false;
    state_.ink.stroke.spent = false;
    state_.ink.kept_speed.y = 0;
    state_.velocity.y = -speed;
    return true;
}

void Player::bounce(Fixed height, const Rules& rules) {
    take_off(state_, Rise::bounce);
    state_.sliding = false;
    state_.ink.stroke.spent = false;
    state_.ink.kept_speed.y = 0;
    state_.velocity.y = -speed_to_rise(rules, height);
}

bool Player::up_steers(const Stage& stage) const {
    if (mode() == Mode::riding) {
        const Bead& bead = state_.ink.ride.bead;
        return bead.way.x == 0 || stage.lines().forks(stage.lines().line_at(bead.cell));
    }
    return climbing() || (!stage.rules().is_classic() && is_before_ladder(stage, box(stage.rules())));
}

}  // namespace inkhop
