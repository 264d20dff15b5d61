#include <algorithm>

#include "inkhop/sim/player.hpp"
#include "inkhop/sim/resolver.hpp"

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

}  // namespace

bool Player::ladder_in_reach(const Stage& stage) const {
    return climbing_ || (!stage.rules().is_classic() && ladders_behind(stage, box(stage.rules())));
}

void Player::grab_ladder(const Input& input, const Stage& stage, Events& events) {
    if (regrab_ticks_ > 0) --regrab_ticks_;
    if (input.vertical == Vertical::none || climbing_ || regrab_ticks_ > 0) return;
    if (rise_ == Rise::launch || stage.rules().is_classic()) return;
    const Boxi body = box(stage.rules());
    if (!ladders_behind(stage, footing_ && input.vertical == Vertical::down ? just_below(body) : body)) return;

    // An older press was meant for the ground, and would throw him straight off again.
    if (buffer_ticks_ < stage.rules().buffer_ticks) buffer_ticks_ = 0;
    if (footing_ && input.vertical == Vertical::down && !footing_->on_solid) ++position_.y;  // in past the top
    take_off(Rise::none);
    climbing_ = true;
    sliding_ = false;
    velocity_ = {};
    drift_ = 0;
    events.add(EventKind::grabbed_ladder, position_);
}

void Player::climb(const Input& input, const Terrain& terrain) {
    const Boxi body = box(terrain.stage.rules());
    Vec2i wanted = {per_tick(tuning::climb_side_speed * static_cast<float>(input.tilt) / Input::full_tilt),
                    per_tick(tuning::climb_speed) * static_cast<int>(input.vertical)};
    if (input.tilt == 0 && wanted.y != 0) wanted.x = pull_to_middle(terrain.stage, body);
    const Swept swept = resolve_swept(terrain, body, wanted, Gait::climbing);
    position_ += swept.moved;
    velocity_ = {swept.blocked_x || input.tilt == 0 ? 0 : speed_of(wanted.x), swept.blocked_y ? 0 : speed_of(wanted.y)};
    if (wanted.y > 0 && ladders_behind(terrain.stage, just_below(box(terrain.stage.rules())))) return;
    if (wanted.y > 0) board_lift(terrain, body);
    leave_ladder(input, terrain);
}

void Player::leave_ladder(const Input& input, const Terrain& terrain) {
    const Stage& stage = terrain.stage;
    const Boxi body = box(stage.rules());
    if (ladders_behind(stage, body)) {
        if (input.vertical == Vertical::down) footing_ = find_footing(terrain, body, steered_);
        climbing_ = !footing_;
        return;
    }
    if (input.vertical == Vertical::up) {
        // The last step overshoots the top: set him down on it.
        const Swept settling = resolve_swept(terrain, body, {0, per_tick(tuning::climb_speed) + 1});
        if (settling.blocked_y) position_ += settling.moved;
        velocity_.y = 0;
    }
    climbing_ = false;
    footing_ = find_footing(terrain, box(stage.rules()), steered_);
    coyote_ticks_ = static_cast<std::uint8_t>(footing_ ? 0 : stage.rules().coyote_ticks);
}

}  // namespace inkhop
