#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "inkhop/core/enums.hpp"
#include "inkhop/core/input.hpp"
#include "inkhop/core/keys.hpp"

namespace inkhop {

enum class Action : std::uint8_t { left, right, up, down, jump, ink, retry, restart, rewind, pause, leave };

/// Where an action's presses go.
enum class ActionKind : std::uint8_t {
    direction,  ///< to the stick of an Input
    move,       ///< to a button of an Input, which the solver may press too
    give_up,    ///< likewise, but no route does
    screen,     ///< to the scene, and never into a level or a replay
};

struct ActionInfo {
    Action action;
    std::string_view name;  ///< in saved settings, in replays, and between braces in a sign
    std::string_view label;
    ActionKind kind;
    bool Input::*button;  ///< null unless it is a button of an Input
    std::array<std::optional<Key>, 3> usual_keys;
    std::array<std::optional<Button>, 2> usual_buttons;
};

// clang-format off
/// The one description of the buttons. Bindings, prompts, replay text and the solver's moves all read it.
inline constexpr auto action_table = std::to_array<ActionInfo>({
    {Action::left,    "left",    "Left",    ActionKind::direction, nullptr,         {Key::left, Key::a},           {Button::dpad_left}},
    {Action::right,   "right",   "Right",   ActionKind::direction, nullptr,         {Key::right, Key::d},          {Button::dpad_right}},
    {Action::up,      "up",      "Up",      ActionKind::direction, nullptr,         {Key::up, Key::w},             {Button::dpad_up}},
    {Action::down,    "down",    "Down",    ActionKind::direction, nullptr,         {Key::down, Key::s},           {Button::dpad_down}},
    {Action::jump,    "jump",    "Jump",    ActionKind::move,      &Input::jump,    {Key::space, Key::up, Key::w}, {Button::south}},
    {Action::ink,     "ink",     "Ink",     ActionKind::move,      &Input::ink,     {Key::x, Key::j},              {Button::west, Button::right_trigger}},
    {Action::retry,   "retry",   "Retry",   ActionKind::give_up,   &Input::retry,   {},                            {}},
    {Action::restart, "restart", "Restart", ActionKind::give_up,   &Input::restart, {Key::r},                      {Button::north}},
    {Action::rewind,  "rewind",  "Rewind",  ActionKind::screen,    nullptr,         {Key::backspace, Key::q},      {Button::left_shoulder, Button::left_trigger}},
    {Action::pause,   "pause",   "Pause",   ActionKind::screen,    nullptr,         {Key::escape},                 {Button::start}},
    {Action::leave,   "leave",   "Leave the level", ActionKind::screen, nullptr,    {},                            {Button::back}},
});
// clang-format on

constexpr const ActionInfo& action_info(Action action) {
    return action_table[static_cast<std::size_t>(action)];
}

inline constexpr auto all_actions = [] {
    std::array<Action, action_table.size()> actions{};
    for (std::size_t row = 0; row < actions.size(); ++row) actions[row] = action_table[row].action;
    return actions;
}();
static_assert(is_in_order_of(action_table, &ActionInfo::action));

constexpr std::string_view action_name(Action action) {
    return action_info(action).name;
}

constexpr std::optional<Action> action_named(std::string_view name) {
    for (const ActionInfo& info : action_table) {
        if (info.name == name) return info.action;
    }
    return std::nullopt;
}

}  // namespace inkhop
