#include "inkhop/scenes/reveal.hpp"

namespace inkhop {

bool is_press(const Event& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) return key->down && !key->repeat;
    if (const auto* button = std::get_if<PadButtonEvent>(&event)) return button->down;
    const auto* click = std::get_if<MouseButtonEvent>(&event);
    return click != nullptr && click->down;
}

}  // namespace inkhop
