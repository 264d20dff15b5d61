#pragma once

#include <optional>
#include <span>
#include <variant>

#include "inkhop/editor/model/edit_session.hpp"
#include "inkhop/platform/input/events.hpp"
#include "inkhop/view/drawing/art.hpp"

namespace inkhop {

/// What the editor's buttons and shortcuts do. The tools come first, in the order of Tool.
enum class Command : std::uint8_t {
    // clang-format off
    brush, eraser, line, rectangle, fill, slope, pen, pick, tune, select, next_tool, next_tile, previous_tile,
    undo, redo, select_all, cut, copy, paste, erase,
    flip_across, flip_down, insert_columns, delete_columns, insert_rows, delete_rows,
    grid, paths, jump_arc, reach, minimap, later, earlier, zoom_in, zoom_out, zoom_to_fit, next_fault,
    details, playtest, playtest_here, playtest_with_keys, dead_end, save, save_as, keys, leave,
    // clang-format on
};

/// A letter goes by the keyboard's layout, and a key by its place.
struct Shortcut {
    std::variant<char32_t, Key> trigger;
    Modifiers modifiers{};
};

struct CommandInfo {
    Command command;
    std::string_view label;
    std::string_view keys;  ///< the shortcut, in words
    Shortcut shortcut;
    std::string_view help{};
    std::optional<Art> icon{};
};

/// The one description of the commands. The toolbar, the shortcuts and the list of keys all read it.
std::span<const CommandInfo> command_table();
const CommandInfo& command_info(Command command);

std::optional<Command> command_for(const KeyEvent& key);
std::optional<Command> command_for(Button button);

/// Whether holding its key does it again and again.
constexpr bool command_repeats(Command command) {
    using enum Command;
    return command == undo || command == redo || command == next_tile || command == previous_tile ||
           command == zoom_in || command == zoom_out || command == later || command == earlier;
}

constexpr Command command_of(Tool tool) {
    return static_cast<Command>(tool);
}

}  // namespace inkhop
