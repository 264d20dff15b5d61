#include "inkhop/core/keys.hpp"

#include <array>

namespace inkhop {
namespace {

// clang-format off
/// From Key::a on. One number in this run has no key of its own.
constexpr auto main_key_names = std::to_array<std::string_view>({
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v",
    "w", "x", "y", "z", "digit_1", "digit_2", "digit_3", "digit_4", "digit_5", "digit_6", "digit_7", "digit_8",
    "digit_9", "digit_0", "enter", "escape", "backspace", "tab", "space", "minus", "equals", "left_bracket",
    "right_bracket", "backslash", "", "semicolon", "apostrophe", "grave", "comma", "period", "slash", "caps_lock",
    "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12", "print_screen", "scroll_lock",
    "pause", "insert", "home", "page_up", "forward_delete", "end", "page_down", "right", "left", "down", "up",
    "num_lock", "keypad_divide", "keypad_multiply", "keypad_minus", "keypad_plus", "keypad_enter", "keypad_1",
    "keypad_2", "keypad_3", "keypad_4", "keypad_5", "keypad_6", "keypad_7", "keypad_8", "keypad_9", "keypad_0",
    "keypad_period",
});
constexpr auto modifier_key_names = std::to_array<std::string_view>({
    "left_ctrl", "left_shift", "left_alt", "left_meta", "right_ctrl", "right_shift", "right_alt", "right_meta",
});
constexpr auto button_names = std::to_array<std::string_view>({
    "south", "east", "west", "north", "back", "guide", "start", "left_stick", "right_stick", "left_shoulder",
    "right_shoulder", "dpad_up", "dpad_down", "dpad_left", "dpad_right", "left_trigger", "right_trigger",
});
// clang-format on

constexpr std::size_t number_of(Key key) {
    return static_cast<std::size_t>(key);
}

constexpr std::size_t key_number_end = 512;

static_assert(main_key_names.size() == number_of(Key::keypad_period) - number_of(Key::a) + 1);
static_assert(button_names.size() == static_cast<std::size_t>(Button::right_trigger) + 1);

std::string_view listed_name(Key key) {
    if (key >= Key::a && key <= Key::keypad_period) return main_key_names[number_of(key) - number_of(Key::a)];
    if (key < Key::left_ctrl || key > Key::right_meta) return {};
    return modifier_key_names[number_of(key) - number_of(Key::left_ctrl)];
}

}  // namespace

std::string key_name(Key key) {
    const std::string_view listed = listed_name(key);
    return listed.empty() ? "usb_" + std::to_string(number_of(key)) : std::string(listed);
}

std::optional<Key> key_named(std::string_view name) {
    for (std::size_t number = number_of(Key::a); number < key_number_end; ++number) {
        if (key_name(static_cast<Key>(number)) == name) return static_cast<Key>(number);
    }
    return std::nullopt;
}

std::string_view button_name(Button button) {
    return button_names[static_cast<std::size_t>(button)];
}

std::optional<Button> button_named(std::string_view name) {
    for (std::size_t number = 0; number < button_names.size(); ++number) {
        if (button_names[number] == name) return static_cast<Button>(number);
    }
    return std::nullopt;
}

}  // namespace inkhop
