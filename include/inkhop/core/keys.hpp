#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace inkhop {

/// A place on the keyboard, named for what a US keyboard has there. The values are USB usage numbers, and a key
/// that has no name here is still a valid Key.
enum class Key : std::uint16_t {
    // clang-format off
    a = 4, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit_1, digit_2, digit_3, digit_4, digit_5, digit_6, digit_7, digit_8, digit_9, digit_0,
    enter, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket, backslash,
    semicolon = 51, apostrophe, grave, comma, period, slash, caps_lock,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12, print_screen, scroll_lock, pause,
    insert, home, page_up, forward_delete, end, page_down, right, left, down, up,
    num_lock, keypad_divide, keypad_multiply, keypad_minus, keypad_plus, keypad_enter,
    keypad_1, keypad_2, keypad_3, keypad_4, keypad_5, keypad_6, keypad_7, keypad_8, keypad_9, keypad_0, keypad_period,
    left_ctrl = 224, left_shift, left_alt, left_meta, right_ctrl, right_shift, right_alt, right_meta,
    // clang-format on
};

/// A place on a gamepad. South is the bottom face button, whatever is printed on it.
enum class Button : std::uint8_t {
    // clang-format off
    south, east, west, north, back, guide, start, left_stick, right_stick, left_shoulder, right_shoulder,
    dpad_up, dpad_down, dpad_left, dpad_right, left_trigger, right_trigger,
    // clang-format on
};

// These names go into saved settings, so they never change. What the player is shown is in platform/labels.hpp.

/// As spelled above, or like "usb_100" for a key without a name.
std::string key_name(Key key);
std::optional<Key> key_named(std::string_view name);

std::string_view button_name(Button button);
std::optional<Button> button_named(std::string_view name);

}  // namespace inkhop
