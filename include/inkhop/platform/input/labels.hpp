#pragma once

#include "inkhop/platform/input/controls.hpp"

namespace inkhop {

/// What is printed on the key in the user's layout, once a Window exists: Key::w is "Z" on a French keyboard.
std::string key_label(Key key);
std::string_view button_label(Button button, PadFamily family);
std::string control_label(KeyOrButton control, PadFamily family);

/// The key or button to name in a prompt, for the device last used. Empty when that device has none for it.
/// Retry is like "R", and restart like "Hold R".
std::string prompt_label(const Controls& controls, Action action);
std::string prompt_label(const Controls& controls, MenuCommand command);

}  // namespace inkhop
