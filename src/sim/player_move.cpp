#include <algorithm>

#include "inkhop/sim/player.hpp"
#include "inkhop/sim/resolver.hpp"

namespace inkhop {

void Player::move(const Terrain& terrain, Events& events) {
    const Rules& rules = terrain.stage.rules();
    const Boxi before = box(rules);
    const float fall_speed = velocity_.y;
    if (per_tick(velocity_.x) == 0) velocity_.x = 0;  // drag alone would never quite stop him
    Vec2i wanted = {per_tick(velocity_.x) + per_tick(drift_), per_tick(velocity_.y)};
    if (footing_) wanted.y = std::max(wanted.y, footing_->lift_step.y);  // keep up with a sinking lift

    const Swept swept = resolve_swept(terrain, before, wanted);
    position_ += swept.moved;
    stop_against(swept, wanted, events);
    const bool boarded = board_lift(terrain, before);
    const bool rising = velocity_.y < 0 && !boarded;
    // Touching down and running off the edge within one tick still earns coyote time.
    if (swept.blocked_y && wanted.y > 0) coyote_ticks_ = static_cast<std::uint8_t>(rules.coyote_ticks + 1);
    settle(rising ? std::nullopt : find_footing(terrain, box(rules), steered_), fall_speed, rules, events);
    if (footing_) {
        velocity_.y = 0;
        rise_ = Rise::none;
    }
}

void Player::stop_against(const Swept& swept, Vec2i wanted, Events& events) {
    if (swept.blocked_x) {
        // Walking away from a wall that a belt holds him against is not undone.
        if (sign_of(velocity_.x) == sign_of(wanted.x)) velocity_.x = 0;
        drift_ = 0;
    }
    if (swept.blocked_y) {
        velocity_.y = 0;
        rise_ = Rise::none;
        if (wanted.y < 0) events.add(EventKind::bumped_head, position_);
    }
}

bool Player::board_lift(const Terrain& terrain, const Boxi& before) {
    const Boxi after = box(terrain.stage.rules());
    const std::optional<Fixed> top = lift_met(terrain, before, after);
    if (!top) return false;
    // Under a ceiling the lift goes on through him.
    const Fixed up = *top - after.bottom;
    if (reach_y(terrain.stage.grid(), after, up, terrain) != up) return false;
    position_.y += up;
    return true;
}

void Player::move_classic(const Terrain& terrain, Events& events) {
    const Rules& rules = terrain.stage.rules();
    const float fall_speed = velocity_.y;
    const Vec2f exact = to_pixels(position_) + velocity_ * tick_seconds;
    const Vec2i target = Vec2i{round_ties_to_even(exact.x), round_ties_to_even(exact.y)} * one_pixel;
    const ClassicMove result = resolve_classic(terrain, box(rules), target - position_, previous_bottom_);
    position_ += result.moved;
    previous_bottom_ = box(rules).bottom;
    if (result.moved.x == 0) velocity_.x = 0;
    if (result.moved.y == 0) velocity_.y = 0;
    settle(result.on_ground ? std::optional(Footing{}) : std::nullopt, fall_speed, rules, events);
}

void Player::settle(const std::optional<Footing>& footing, float fall_speed, const Rules& rules, Events& events) {
    if (footing) {
        if (!footing_) {
            has_air_jump_ = false;
            events.add(EventKind::landed, position_, fall_speed);
        }
        coyote_ticks_ = 0;
    } else if (footing_) {
        coyote_ticks_ = static_cast<std::uint8_t>(rules.coyote_ticks);
    } else if (coyote_ticks_ > 0) {
        --coyote_ticks_;
    }
    footing_ = footing;
}

}  // namespace inkhop
