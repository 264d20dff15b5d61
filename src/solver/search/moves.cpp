#include "search/moves.hpp"

#include <algorithm>
#include <cstdlib>

#include "inkhop/core/actions.hpp"

namespace inkhop {
namespace {

constexpr int steer_cost_ticks = 4;
constexpr int press_cost_ticks = 14;
/// A stroke is quicker than running, and without this every route would be nothing else.
constexpr int ink_cost_ticks = 34;
constexpr int climb_cost_ticks = 4;

bool jump_matters(const Player& hero, int ticks) {
    if (hero.rise() == Rise::jump || hero.rise() == Rise::bounce) return true;
    // During a long step he may land, or stomp, and need the button before the step is over.
    if (ticks > tuning::bounce_grace_ticks && !hero.on_ground() && hero.rise() != Rise::launch) return true;
    const bool can_jump = hero.on_ground() || hero.climbing() || hero.coyote_ticks() > 0 || hero.has_air_jump() ||
                          hero.mode() != Mode::on_foot || hero.state().ink.wall.grace_ticks > 0;
    return can_jump && !hero.jump_held();
}

bool ink_matters(const Stage& stage, const Player& hero, const Surroundings& around) {
    if (hero.mode() == Mode::riding) return false;
    const bool can_stroke = stage.rules().abilities.has(Ability::stroke) && !hero.stroke_spent();
    return around.line || (can_stroke && !hero.state().ink.held);
}

/// A button that is not named here is always tried.
bool button_matters(Action action, const Stage& stage, const Player& hero, const Surroundings& around, int ticks) {
    if (action == Action::ink) return ink_matters(stage, hero, around);
    return action != Action::jump || jump_matters(hero, ticks);
}

}  // namespace

void visit_useful_inputs(const Stage& stage, const LevelState& state, const Surroundings& around, int ticks,
                         FunctionRef<void(Input)> visitor) {
    if (state.status == RunStatus::dying) return visitor({});
    const Player& hero = state.player;
    const bool can_drop = (hero.climbing() || (hero.on_ground() && !hero.footing()->on_solid)) && !hero.jump_held();
    const bool steers = hero.mode() == Mode::riding ? hero.up_steers(stage) : around.ladder;
    for (const int way : {0, 1, -1}) {
        const auto tilt = static_cast<std::int8_t>(way * Input::full_tilt);
        visitor({tilt});
        for (const ActionInfo& info : action_table) {
            if (info.kind != ActionKind::move || !button_matters(info.action, stage, hero, around, ticks)) continue;
            Input pressed{tilt};
            pressed.*info.button = true;
            visitor(pressed);
        }
        // Letting go of jump to catch a line would cut the jump short.
        if (around.line && hero.rise() == Rise::jump) visitor({.tilt = tilt, .jump = true, .ink = true});
        if (around.line && hero.mode() != Mode::riding && way == 0) {
            for (const Vertical vertical : {Vertical::up, Vertical::down}) visitor({.vertical = vertical, .ink = true});
        }
        if (steers) visitor({tilt, Vertical::up});
        if (steers && (way == 0 || !hero.climbing())) visitor({tilt, Vertical::down});
        if (can_drop) visitor({tilt, Vertical::down, true});
    }
}

int change_cost_ticks(Input before, Input after) {
    const auto presses = std::count_if(action_table.begin(), action_table.end(), [&](const ActionInfo& info) {
        return info.kind == ActionKind::move && after.*info.button && !(before.*info.button);
    });
    return steer_cost_ticks * std::abs(sign_of(after.tilt) - sign_of(before.tilt)) +
           press_cost_ticks * static_cast<int>(presses) + (after.ink && !before.ink ? ink_cost_ticks : 0) +
           (after.vertical != before.vertical ? climb_cost_ticks : 0);
}

}  // namespace inkhop
