#include "search/moves.hpp"

#include <algorithm>
#include <cstdlib>

#include "inkhop/core/actions.hpp"

namespace inkhop {
namespace {

constexpr int steer_cost_ticks = 4;
constexpr int press_cost_ticks = 14;
constexpr int climb_cost_ticks = 4;

bool jump_matters(const Player& hero, int ticks) {
    if (hero.rise() == Rise::jump || hero.rise() == Rise::bounce) return true;
    // During a long step he may land, or stomp, and need the button before the step is over.
    if (ticks > tuning::bounce_grace_ticks && !hero.on_ground() && hero.rise() != Rise::launch) return true;
    const bool can_jump = hero.on_ground() || hero.climbing() || hero.coyote_ticks() > 0 || hero.has_air_jump();
    return can_jump && !hero.jump_held();
}

/// A button that is not named here is always tried.
bool button_matters(Action action, const Player& hero, int ticks) {
    return action != Action::ink && (action != Action::jump || jump_matters(hero, ticks));
}

}  // namespace

void visit_useful_inputs(const LevelState& state, const Surroundings& around, int ticks,
                         FunctionRef<void(Input)> visitor) {
    if (state.status == RunStatus::dying) return visitor({});
    const Player& hero = state.player;
    const bool can_drop = (hero.climbing() || (hero.on_ground() && !hero.footing()->on_solid)) && !hero.jump_held();
    for (const int way : {0, 1, -1}) {
        const auto tilt = static_cast<std::int8_t>(way * Input::full_tilt);
        visitor({tilt});
        for (const ActionInfo& info : action_table) {
            if (info.kind != ActionKind::move || !button_matters(info.action, hero, ticks)) continue;
            Input pressed{tilt};
            pressed.*info.button = true;
            visitor(pressed);
        }
        if (around.ladder) visitor({tilt, Vertical::up});
        if (around.ladder && (way == 0 || !hero.climbing())) visitor({tilt, Vertical::down});
        if (can_drop) visitor({tilt, Vertical::down, true});
    }
}

int change_cost_ticks(Input before, Input after) {
    const auto presses = std::count_if(action_table.begin(), action_table.end(), [&](const ActionInfo& info) {
        return info.kind == ActionKind::move && after.*info.button && !(before.*info.button);
    });
    return steer_cost_ticks * std::abs(sign_of(after.tilt) - sign_of(before.tilt)) +
           press_cost_ticks * static_cast<int>(presses) + (after.vertical != before.vertical ? climb_cost_ticks : 0);
}

}  // namespace inkhop
