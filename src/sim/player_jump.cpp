#include <algorithm>

#include "inkhop/sim/player.hpp"

namespace inkhop {
namespace {

float speed_lost_in(int ticks, const Rules& rules) {
    return rules.gravity * tick_seconds * static_cast<float>(ticks);
}

}  // namespace

void Player::start_jump(const Input& input, const Rules& rules, Events& events) {
    if (buffer_ticks_ == 0) return;
    const bool down = input.vertical == Vertical::down && !rules.is_classic();
    if (rise_ == Rise::bounce && rise_ticks_ < tuning::bounce_grace_ticks) {
        // This press was meant for the stomp, and must not spend a bottle.
    } else if (climbing_) {
        regrab_ticks_ = tuning::ladder_regrab_ticks;
        velocity_.y = std::max(velocity_.y, 0.0F);
        take_off(down ? Rise::none : Rise::jump);
        events.add(down ? EventKind::dropped_through : EventKind::jumped, position_);
    } else if (down && footing_ && !footing_->on_solid) {
        drop_through(events);
    } else if (footing_ || coyote_ticks_ > 0) {
        take_off(Rise::jump);
        events.add(EventKind::jumped, position_);
    } else if (can_air_jump(rules)) {
        has_air_jump_ = false;
        sliding_ = false;
        take_off(Rise::jump);
        events.add(EventKind::air_jumped, position_);
    } else {
        return;
    }
    buffer_ticks_ = 0;
}

bool Player::can_air_jump(const Rules& rules) const {
    return has_air_jump_ && (rise_ != Rise::launch || -velocity_.y <= speed_lost_in(tuning::launch_tail_ticks, rules));
}

void Player::drop_through(Events& events) {
    // A platform holds only what is above it, so the least step down is enough. A sinking lift has to be outrun.
    ++position_.y;
    velocity_.y += speed_of(std::max(footing_->lift_step.y, 0));
    take_off(Rise::none);
    events.add(EventKind::dropped_through, position_);
}

void Player::take_off(Rise rise) {
    rise_ = rise;
    rise_ticks_ = 0;
    coyote_ticks_ = 0;
    climbing_ = false;
    footing_.reset();
}

void Player::shape_rise(const Input& input, const Stage& stage) {
    const Rules& rules = stage.rules();
    const auto cut_short = [&] {
        const bool coasts = rules.is_classic() && rise_ == Rise::jump;
        if (!coasts) velocity_.y = std::max(velocity_.y, -speed_lost_in(tuning::cut_rise_ticks, rules));
        rise_ = Rise::none;
    };
    if (rise_ == Rise::jump) {
        // The first tick needs no button: a buffered press that was let go still gives a hop.
        if (rise_ticks_ >= stage.jump_speeds().size()) {
            rise_ = Rise::none;
        } else if (input.jump || rise_ticks_ == 0) {
            velocity_.y = -stage.jump_speeds()[rise_ticks_++];
        } else {
            cut_short();
        }
    } else if (velocity_.y >= 0) {
        rise_ = Rise::none;
    } else if (rise_ == Rise::bounce) {
        if (rise_ticks_ < tuning::bounce_grace_ticks) {
            ++rise_ticks_;
        } else if (!input.jump) {
            cut_short();
        }
    }
    if (rise_ == Rise::none) rise_ticks_ = 0;
}

bool Player::launch(Fixed height, const Rules& rules) {
    const float speed = speed_to_rise(rules, height);
    if (rise_ == Rise::launch && -velocity_.y + speed_lost_in(1, rules) >= speed) return false;
    take_off(Rise::launch);
    sliding_ = false;
    velocity_.y = -speed;
    return true;
}

void Player::bounce(Fixed height, const Rules& rules) {
    take_off(Rise::bounce);
    sliding_ = false;
    velocity_.y = -speed_to_rise(rules, height);
}

}  // namespace inkhop
