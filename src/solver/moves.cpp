#include "moves.hpp"

#include <cstdlib>

namespace inkhop {
namespace {

constexpr int steer_fuss_ticks = 4;
constexpr int press_fuss_ticks = 14;
constexpr int climb_fuss_ticks = 4;

bool jump_matters(const Player& hero, int ticks) {
    if (hero.rise() == Rise::jump || hero.rise() == Rise::bounce) return true;
    // During a long step he may land, or stomp, and need the button before the step is over.
    if (ticks > tuning::bounce_grace_ticks && !hero.on_ground() && hero.rise() != Rise::launch) return true;
    const bool can_jump = hero.on_ground() || hero.climbing() || hero.coyote_ticks() > 0 || hero.has_air_jump();
    return can_jump && !hero.jump_held();
}

}  // namespace

void visit_useful_inputs(const LevelState& state, const Surroundings& around, int ticks,
                         FunctionRef<void(Input)> visitor) {
    if (state.phase == Phase::dying) return visitor({});
    const Player& hero = state.player;
    const bool can_drop = (hero.climbing() || (hero.on_ground() && !hero.footing()->on_solid)) && !hero.jump_held();
    for (const int way : {0, 1, -1}) {
        const auto tilt = static_cast<std::int8_t>(way * Input::full_tilt);
        visitor({tilt});
        if (jump_matters(hero, ticks)) visitor({tilt, Vertical::none, true});
        if (around.ladder) visitor({tilt, Vertical::up});
        if (around.ladder && (way == 0 || !hero.climbing())) visitor({tilt, Vertical::down});
        if (can_drop) visitor({tilt, Vertical::down, true});
    }
}

int fuss_ticks(Input before, Input after) {
    return steer_fuss_ticks * std::abs(sign_of(after.tilt) - sign_of(before.tilt)) +
           (after.jump && !before.jump ? press_fuss_ticks : 0) +
           (after.vertical != before.vertical ? climb_fuss_ticks : 0);
}

}  // namespace inkhop
