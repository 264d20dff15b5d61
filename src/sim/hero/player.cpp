#include "inkhop/sim/hero/player.hpp"

#include <algorithm>

#include "hero/jumping.hpp"
#include "hero/modes.hpp"

namespace inkhop {
namespace {

void remember_buttons(PlayerState& hero, const Input& input, const Rules& rules) {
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
    remember_buttons(state_, input, tick.rules);
    if (tick.rules.is_classic()) return step_classic(state_, tick);

    try_to_climb(state_, tick);
    switch (state_.mode) {
        case Mode::on_foot: return step_on_foot(state_, tick);
        case Mode::climbing: return step_climbing(state_, tick);
    }
}

void Player::wait(const Input& input, const Rules& rules) {
    remember_buttons(state_, input, rules);
}

void Player::respawn(Vec2i position) {
    state_ = {.position = position, .buffer_ticks = state_.buffer_ticks, .jump_held = state_.jump_held};
}

void Player::place(Vec2i position, const Terrain& terrain) {
    const Rules& rules = terrain.stage.rules();
    state_.position = position;
    if (rules.is_classic()) {
        state_.previous_bottom = box(rules).bottom;
    } else if (state_.footing) {
        state_.footing = find_footing(terrain, box(rules), state_.steered);
    }
}

bool Player::launch(Fixed height, const Rules& rules) {
    const float speed = speed_to_rise(rules, height);
    if (state_.rise == Rise::launch && -state_.velocity.y + speed_lost_in(1, rules) >= speed) return false;
    take_off(state_, Rise::launch);
    state_.sliding = false;
    state_.velocity.y = -speed;
    return true;
}

void Player::bounce(Fixed height, const Rules& rules) {
    take_off(state_, Rise::bounce);
    state_.sliding = false;
    state_.velocity.y = -speed_to_rise(rules, height);
}

bool Player::ladder_in_reach(const Stage& stage) const {
    return climbing() || (!stage.rules().is_classic() && is_before_ladder(stage, box(stage.rules())));
}

}  // namespace inkhop
