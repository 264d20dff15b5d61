#include "inkhop/editor/screen/commands.hpp"

#include <array>

#include "inkhop/core/enums.hpp"

namespace inkhop {
namespace {

constexpr Modifiers with_ctrl{.ctrl = true};
constexpr Modifiers with_shift{.shift = true};
constexpr Modifiers with_both{.shift = true, .ctrl = true};

// Typing a character picks a tile, so every letter here takes Ctrl.
// clang-format off
constexpr auto editor_commands = std::to_array<CommandInfo>({
    {Command::brush, "Brush", "Ctrl+B", {U'b', with_ctrl}, "Drag to paint. Shift-click draws a line. Right-click picks a tile.", Art::tool_brush},
    {Command::eraser, "Erase", "Ctrl+E", {U'e', with_ctrl}, "Drag to erase. Shift-click erases a line.", Art::tool_eraser},
    {Command::line, "Line", "Ctrl+L", {U'l', with_ctrl}, "Drag from one end of the line to the other.", Art::tool_line},
    {Command::rectangle, "Box", "Ctrl+R", {U'r', with_ctrl}, "Drag from corner to corner of a rectangle.", Art::tool_rectangle},
    {Command::fill, "Fill", "Ctrl+F", {U'f', with_ctrl}, "Click to fill all the joined tiles of one kind.", Art::tool_fill},
    {Command::slope, "Slope", "Ctrl+D", {U'd', with_ctrl}, "Drag from one end of a slope to the other. Ground goes under it.", Art::tool_slope},
    {Command::pen, "Pen", "Ctrl+P", {U'p', with_ctrl}, "Draw a line to ride. Begin on another line to make a fork.", Art::tool_pen},
    {Command::pick, "Pick", "Ctrl+I", {U'i', with_ctrl}, "Click a tile in the level to paint with it.", Art::tool_pick},
    {Command::tune, "Tune", "Ctrl+T", {U't', with_ctrl}, "Click a lift, an enemy, a key or the like to change its settings.", Art::tool_tune},
    {Command::select, "Select", "Ctrl+M", {U'm', with_ctrl}, "Drag a box. Then move, flip or copy it, or add rows and columns there.", Art::tool_select},
    {Command::next_tool, "Next tool", "Tab", {Key::tab}},
    {Command::next_tile, "Next tile", "Page Down", {Key::page_down}},
    {Command::previous_tile, "Previous tile", "Page Up", {Key::page_up}},

    {Command::undo, "Undo", "Ctrl+Z", {U'z', with_ctrl}, "Takes back the last change, as often as you like.", Art::tool_undo},
    {Command::redo, "Redo", "Ctrl+Y", {U'y', with_ctrl}, "Makes the change again.", Art::tool_undo},
    {Command::select_all, "Select all", "Ctrl+A", {U'a', with_ctrl}},
    {Command::cut, "Cut", "Ctrl+X", {U'x', with_ctrl}},
    {Command::copy, "Copy", "Ctrl+C", {U'c', with_ctrl}},
    {Command::paste, "Paste", "Ctrl+V", {U'v', with_ctrl}},
    {Command::erase, "Erase here", "Delete", {Key::forward_delete}},
    {Command::flip_across, "Flip across", "Ctrl+H", {U'h', with_ctrl}, "Swaps left and right. Slopes, belts and cannons turn too."},
    {Command::flip_down, "Flip over", "Ctrl+Shift+H", {U'h', with_both}, "Swaps top and bottom. Cannons turn too."},
    {Command::insert_columns, "Add columns", "Ctrl+K", {U'k', with_ctrl}, "Puts in as many as are selected, and moves the rest right."},
    {Command::delete_columns, "Delete columns", "Ctrl+Shift+K", {U'k', with_both}, "Takes out the selected columns, from top to bottom."},
    {Command::insert_rows, "Add rows", "Ctrl+O", {U'o', with_ctrl}, "Puts in as many as are selected, and moves the rest down."},
    {Command::delete_rows, "Delete rows", "Ctrl+Shift+O", {U'o', with_both}, "Takes out the selected rows, from side to side."},

    {Command::grid, "Grid", "Ctrl+G", {U'g', with_ctrl}, "Rules a line between the tiles.", Art::tool_grid},
    {Command::paths, "Paths", "F4", {Key::f4}, "Shows where things travel, and which belong together.", Art::tool_paths},
    {Command::jump_arc, "Jump", "Ctrl+J", {U'j', with_ctrl}, "Shows a running jump from the cursor.", Art::tool_jump},
    {Command::reach, "Reach", "F6", {Key::f6}, "Shows where the hero can get to, and a winning route.", Art::tool_reach},
    {Command::minimap, "Minimap", "Ctrl+N", {U'n', with_ctrl}},
    {Command::later, "Later in time", "Ctrl .", {U'.', with_ctrl}},
    {Command::earlier, "Earlier in time", "Ctrl ,", {U',', with_ctrl}},
    {Command::zoom_in, "Zoom in", "Ctrl +", {U'+', with_ctrl}},
    {Command::zoom_out, "Zoom out", "Ctrl -", {U'-', with_ctrl}},
    {Command::zoom_to_fit, "Zoom to fit", "Ctrl+0", {Key::digit_0, with_ctrl}},
    {Command::next_fault, "Next fault", "F8", {Key::f8}},

    {Command::details, "Details", "F2", {Key::f2}, "The name, the theme, the signs and the physics.", Art::tool_details},
    {Command::playtest, "Play", "F5", {Key::f5}, "Plays from the start. Shift+F5 plays from the cursor, and Ctrl+F5 with every key.", Art::tool_play},
    {Command::playtest_here, "Play from here", "Shift+F5", {Key::f5, with_shift}},
    {Command::playtest_with_keys, "The same, with keys", "Ctrl+F5", {Key::f5, with_ctrl}},
    {Command::dead_end, "Into a dead end", "Shift+F7", {Key::f7, with_shift}},
    {Command::save, "Save", "Ctrl+S", {U's', with_ctrl}, "Writes the level to its text file. Ctrl+Shift+S saves it under another name.", Art::tool_save},
    {Command::save_as, "Save as", "Ctrl+Shift+S", {U's', with_both}},
    {Command::keys, "Keys", "F1", {Key::f1}, "Lists every shortcut.", Art::tool_keys},
    {Command::leave, "Leave", "Ctrl+Q", {U'q', with_ctrl}, "Closes the editor, and asks first if anything is unsaved.", Art::tool_leave},
});

/// Other programs' habits, and the places of these signs on other layouts.
constexpr auto second_shortcuts = std::to_array<std::pair<Shortcut, Command>>({
    {{U'z', with_both}, Command::redo},
    {{U'w', with_ctrl}, Command::leave},
    {{Key::backspace}, Command::erase},
    {{U'=', with_ctrl}, Command::zoom_in},
    {{U'=', with_both}, Command::zoom_in},
    {{Key::keypad_plus, with_ctrl}, Command::zoom_in},
    {{Key::keypad_minus, with_ctrl}, Command::zoom_out},
});
// clang-format on

static_assert(is_in_order_of(editor_commands, &CommandInfo::command));
static_assert(command_of(Tool::select) == Command::select && editor_commands.back().command == Command::leave);

bool is_struck(const Shortcut& shortcut, const KeyEvent& key) {
    const char32_t* letter = std::get_if<char32_t>(&shortcut.trigger);
    return shortcut.modifiers == key.modifiers &&
           (letter != nullptr ? *letter == key.letter : std::get<Key>(shortcut.trigger) == key.key);
}

}  // namespace

std::span<const CommandInfo> command_table() {
    return editor_commands;
}

const CommandInfo& command_info(Command command) {
    return editor_commands[static_cast<std::size_t>(command)];
}

std::optional<Command> command_for(const KeyEvent& key) {
    for (const CommandInfo& info : editor_commands) {
        if (is_struck(info.shortcut, key)) return info.command;
    }
    for (const auto& [shortcut, command] : second_shortcuts) {
        if (is_struck(shortcut, key)) return command;
    }
    return std::nullopt;
}

std::optional<Command> command_for(Button button) {
    switch (button) {
        case Button::west: return Command::erase;
        case Button::north: return Command::next_tool;
        case Button::left_shoulder: return Command::previous_tile;
        case Button::right_shoulder: return Command::next_tile;
        case Button::left_trigger: return Command::undo;
        case Button::right_trigger: return Command::redo;
        case Button::start: return Command::playtest;
        case Button::back: return Command::leave;
        default: return std::nullopt;
    }
}

}  // namespace inkhop
