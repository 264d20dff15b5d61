#include "inkhop/platform/input/labels.hpp"

#include "sdl.hpp"

namespace inkhop {
namespace {

// clang-format off
/// In the order of Button, each in the order of PadFamily.
constexpr auto button_labels = std::to_array<std::array<std::string_view, 3>>({
    {"A", "Cross", "B"}, {"B", "Circle", "A"}, {"X", "Square", "Y"}, {"Y", "Triangle", "X"},
    {"Back", "Share", "−"}, {"Guide", "PS", "Home"}, {"Start", "Options", "+"},
    {"LS", "L3", "L Stick"}, {"RS", "R3", "R Stick"}, {"LB", "L1", "L"}, {"RB", "R1", "R"},
    {"D-pad ↑", "D-pad ↑", "D-pad ↑"}, {"D-pad ↓", "D-pad ↓", "D-pad ↓"},
    {"D-pad ←", "D-pad ←", "D-pad ←"}, {"D-pad →", "D-pad →", "D-pad →"},
    {"LT", "L2", "ZL"}, {"RT", "R2", "ZR"},
});
// clang-format on
static_assert(button_labels.size() == static_cast<std::size_t>(Button::right_trigger) + 1);

/// Where SDL's name is not what keyboards have printed on them.
std::string_view printed_label(SDL_Keycode key) {
    switch (key) {
        case SDLK_RETURN: return "Enter";
        case SDLK_ESCAPE: return "Esc";
        case SDLK_UP: return "↑";
        case SDLK_DOWN: return "↓";
        case SDLK_LEFT: return "←";
        case SDLK_RIGHT: return "→";
        default: return SDL_GetKeyName(key);
    }
}

}  // namespace

std::string key_label(Key key) {
    const auto place = static_cast<SDL_Scancode>(key);
    std::string_view label = printed_label(SDL_GetKeyFromScancode(place));
    if (label.empty()) label = SDL_GetScancodeName(place);
    return label.empty() ? "Key " + std::to_string(place) : std::string(label);
}

std::string_view button_label(Button button, PadFamily family) {
    return button_labels[static_cast<std::size_t>(button)][static_cast<std::size_t>(family)];
}

std::string control_label(KeyOrButton control, PadFamily family) {
    if (const Key* key = std::get_if<Key>(&control)) return key_label(*key);
    return std::string(button_label(std::get<Button>(control), family));
}

std::string prompt_label(const Controls& controls, Action action) {
    const Binding& binding = controls.bindings()[action];
    const bool on_pad = controls.last_device() == Device::gamepad;
    if (on_pad ? binding.buttons.empty() : binding.keys.empty()) return {};
    std::string label = on_pad ? std::string(button_label(binding.buttons.front(), controls.pad_family()))
                               : key_label(binding.keys.front());
    if (action == Action::restart) label.insert(0, "Hold ");
    return label;
}

std::string prompt_label(const Controls& controls, MenuCommand command) {
    constexpr std::array keys{Key::up, Key::down, Key::left, Key::right, Key::enter, Key::escape};
    constexpr std::array buttons{Button::dpad_up,    Button::dpad_down, Button::dpad_left,
                                 Button::dpad_right, Button::south,     Button::east};
    const auto index = static_cast<std::size_t>(command);
    if (controls.last_device() != Device::gamepad) return key_label(keys[index]);
    return std::string(button_label(buttons[index], controls.pad_family()));
}

}  // namespace inkhop
