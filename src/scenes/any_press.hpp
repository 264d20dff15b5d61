#pragma once

#include "inkhop/platform/input/events.hpp"

namespace inkhop {

/// A key, a pad's button or a click going down. Alt is on its way to another window, or to fullscreen.
inline bool is_press(const Event& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) return key->down && !key->repeat && !key->modifiers.alt;
    if (const auto* button = std::get_if<PadButtonEvent>(&event)) return button->down;
    const auto* click = std::get_if<MouseButtonEvent>(&event);
    return click != nullptr && click->down;
}

}  // namespace inkhop
