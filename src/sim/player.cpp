#include "inkhop/sim/player.hpp"

#include <algorithm>

namespace inkhop {
namespace {

float approach(float value, float target, float most) {
    return value < target ? std::min(value + most, target) : std::max(value - most, target);
}

float carrying_speed(const Footing& footing) {
    if (footing.surface == Surface::belt_left) return -tuning::belt_speed;
    if (footing.surface == Surface::belt_right) return tuning::belt_speed;
    return speed_of(footing.lift_step.x);
}

}  // namespace

void Player::step(const Input& input, const Terrain& terrain, Events& events) {
    const Rules& rules = terrain.stage.rules();
    remember_buttons(input, rules);
    grab_ladder(input, terrain.stage, events);
    if (!climbing_) {
        run(input, rules);
        fall(rules);
    }
    start_jump(input, rules, events);
    shape_rise(input, terrain.stage);  // after fall(): the curve replaces gravity while it lasts
    if (climbing_) {
        climb(input, terrain);
    } else if (rules.is_classic()) {
        move_classic(terrain, events);
    } else {
        move(terrain, events);
    }
}

void Player::wait(const Input& input, const Rules& rules) {
    remember_buttons(input, rules);
}

void Player::respawn(Vec2i position) {
    Player fresh(position);
    fresh.jump_held_ = jump_held_;
    fresh.buffer_ticks_ = buffer_ticks_;
    *this = fresh;
}

void Player::place(Vec2i position, const Terrain& terrain) {
    const Rules& rules = terrain.stage.rules();
    position_ = position;
    if (rules.is_classic()) {
        previous_bottom_ = box(rules).bottom;
    } else if (footing_) {
        footing_ = find_footing(terrain, box(rules), steered_);
    }
}

void Player::remember_buttons(const Input& input, const Rules& rules) {
    if (input.jump && !jump_held_) {
        buffer_ticks_ = static_cast<std::uint8_t>(std::max(rules.buffer_ticks, 1));
    } else if (buffer_ticks_ > 0) {
        --buffer_ticks_;
    }
    jump_held_ = input.jump;
    if (input.tilt != 0) steered_ = input.tilt < 0 ? Facing::left : Facing::right;
}

void Player::take_on_surface(const Input& input) {
    if (footing_) {
        drift_ = carrying_speed(*footing_);
        sliding_ = footing_->surface == Surface::ice;
    } else if (sign_of(input.tilt) == -sign_of(drift_)) {
        drift_ = 0;
    }
}

void Player::run(const Input& input, const Rules& rules) {
    take_on_surface(input);
    const float tilt = static_cast<float>(input.tilt) / Input::full_tilt;
    if (sliding_) {
        const float grip = input.tilt == 0 ? tuning::ice_friction : tuning::ice_acceleration;
        velocity_.x = approach(velocity_.x, tilt * top_speed(rules), grip * tick_seconds);
    } else if (rules.handling == Handling::instant) {
        velocity_.x = tilt * rules.max_speed;
    } else {
        velocity_.x += tilt * rules.acceleration * tick_seconds;
        velocity_.x *= footing_ ? rules.ground_drag : rules.air_drag;
        velocity_.x = std::clamp(velocity_.x, -rules.max_speed, rules.max_speed);
    }
}

void Player::fall(const Rules& rules) {
    velocity_.y = std::min(velocity_.y + rules.gravity * tick_seconds, rules.max_fall);
    // The originals limit rising too, but had nothing to bounce on.
    const bool thrown = rise_ == Rise::bounce || rise_ == Rise::launch;
    if (rules.is_classic() && !thrown) velocity_.y = std::max(velocity_.y, -rules.max_fall);
}

void Player::hash_into(Hasher& hasher) const {
    const Footing footing = footing_.value_or(Footing{});
    hasher.add_all(position_.x, position_.y, velocity_.x, velocity_.y, drift_, previous_bottom_);
    hasher.add_all(on_ground(), footing.surface, footing.on_solid, footing.lift_step.x, footing.lift_step.y);
    hasher.add_all(steered_.has_value(), facing(), rise_, rise_ticks_, coyote_ticks_, buffer_ticks_, regrab_ticks_);
    hasher.add_all(jump_held_, climbing_, sliding_, has_air_jump_);
}

}  // namespace inkhop
