#include "inkhop/platform/input/event_queue.hpp"

#include <cmath>
#include <utility>
#include <vector>

#include "inkhop/core/path.hpp"
#include "inkhop/core/utf8.hpp"
#include "inkhop/platform/clock.hpp"
#include "inkhop/platform/input/posted_event.hpp"
#include "sdl.hpp"

namespace inkhop {
namespace {

static_assert(static_cast<int>(Key::a) == SDL_SCANCODE_A && static_cast<int>(Key::up) == SDL_SCANCODE_UP &&
              static_cast<int>(Key::keypad_period) == SDL_SCANCODE_KP_PERIOD &&
              static_cast<int>(Key::right_meta) == SDL_SCANCODE_RGUI);

/// How often a wait looks for events. SDL's own wait looks every millisecond once gamepads are in use.
constexpr Seconds waiting_nap{0.008};

Modifiers modifiers_of(Uint16 held) {
#ifdef __APPLE__
    constexpr int shortcut_keys = KMOD_CTRL | KMOD_GUI;
#else
    constexpr int shortcut_keys = KMOD_CTRL;
#endif
    return {(held & KMOD_SHIFT) != 0, (held & shortcut_keys) != 0, (held & KMOD_ALT) != 0};
}

char32_t letter_of(const SDL_Keysym& key) {
    constexpr SDL_Keycode last_latin = 0x24F;
    if (key.sym < ' ' || key.sym == SDLK_DELETE || (key.sym & SDLK_SCANCODE_MASK) != 0) return 0;
    // SDL calls AZERTY's top row digits, which there need Shift.
    const bool azerty = key.sym == SDLK_6 && SDL_GetKeyFromScancode(SDL_SCANCODE_Q) == SDLK_a;
    if (azerty && (key.mod & KMOD_SHIFT) == 0) return '-';
    const bool letter_key = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return static_cast<char32_t>(letter_key && key.sym > last_latin ? 'a' + (key.scancode - SDL_SCANCODE_A) : key.sym);
}

/// East Asian input methods have wide forms of ASCII.
char32_t half_width(char32_t character) {
    return character >= U'！' && character <= U'～' ? character - U'！' + U'!' : character;
}

/// Each has its place in SDL's queue held by an SDL_USEREVENT, whose code is its index.
std::vector<SDL_Event>& posted_events() {
    static std::vector<SDL_Event> events;
    return events;
}

/// Not SDL_PollEvent, which reports an empty queue once at the end of each batch, even when more is waiting.
bool take_raw_event(SDL_Event& event) {
    const auto take = [&] { return SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0; };
    if (take()) return true;
    SDL_PumpEvents();
    return take();
}

}  // namespace

void post_event(const SDL_Event& event) {
    SDL_Event marker{};
    marker.user = {.type = SDL_USEREVENT, .code = static_cast<Sint32>(posted_events().size())};
    posted_events().push_back(event);
    SDL_PushEvent(&marker);
}

std::optional<Event> EventQueue::poll() {
    for (SDL_Event raw; take_raw_event(raw);) {
        if (raw.type == SDL_USEREVENT) raw = posted_events().at(static_cast<std::size_t>(raw.user.code));
        if (auto event = translate(raw)) return event;
    }
    return std::nullopt;
}

std::optional<Event> EventQueue::wait(Seconds timeout) {
    const Seconds deadline = clock_now() + timeout;
    std::optional<Event> event = poll();
    for (; !event && clock_now() < deadline; event = poll()) sleep_for(std::min(waiting_nap, deadline - clock_now()));
    return event;
}

void EventQueue::start_typing(const Boxf& field) {
    if (std::exchange(field_, field) != field) {
        const Vec2f scale = window_.pixels_per_point();
        SDL_Rect points = to_sdl(
            Boxf{field.left / scale.x, field.top / scale.y, field.right / scale.x, field.bottom / scale.y}.as<int>());
        SDL_SetTextInputRect(&points);
    }
    set_text_use(TextUse::typing);
}

void EventQueue::start_taking_characters() {
    set_text_use(TextUse::characters);
}

void EventQueue::set_text_use(TextUse use) {
    if (std::exchange(text_use_, use) == use) return;
    SDL_StopTextInput();
    if (use == TextUse::none) return;
    // By name, as it is newer than the oldest SDL that will do. A Steam Deck's keyboard is newer still.
    SDL_SetHint("SDL_ENABLE_SCREEN_KEYBOARD", use == TextUse::typing ? "1" : "0");
    SDL_StartTextInput();
}

std::optional<Event> EventQueue::translate_composition(std::string_view text) const {
    if (text_use_ == TextUse::typing) return CompositionEvent{std::string(text)};
    if (text.empty() || text_use_ == TextUse::none) return std::nullopt;
    // Stopping drops what the input method has, on every system.
    SDL_StopTextInput();
    SDL_StartTextInput();
    std::string typed;
    append_utf8(typed, half_width(from_utf8(text).front()));
    return TextEvent{typed};
}

/// A touchpad sends many small fractions.
int EventQueue::add_up_wheel(float notches) {
    if (notches * wheel_remainder_ < 0) wheel_remainder_ = 0;
    float whole = 0;
    wheel_remainder_ = std::modf(wheel_remainder_ + notches, &whole);
    return static_cast<int>(whole);
}

std::optional<Event> EventQueue::translate(const SDL_Event& event) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            modifiers_ = modifiers_of(event.key.keysym.mod);
            if (event.key.keysym.scancode < SDL_SCANCODE_A) return std::nullopt;
            return KeyEvent{static_cast<Key>(event.key.keysym.scancode), event.type == SDL_KEYDOWN,
                            event.key.repeat != 0, letter_of(event.key.keysym), modifiers_};
        case SDL_TEXTINPUT: return TextEvent{event.text.text};
        case SDL_TEXTEDITING: return translate_composition(event.edit.text);
        case SDL_MOUSEMOTION:
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
        case SDL_MOUSEWHEEL: return translate_mouse(event);
        case SDL_WINDOWEVENT: return translate_window(event);
        case SDL_RENDER_TARGETS_RESET:
        case SDL_RENDER_DEVICE_RESET: return DeviceLostEvent{};
        case SDL_AUDIODEVICEREMOVED: return AudioLostEvent{};
        case SDL_DROPFILE: return FileDropEvent{path_from_utf8(SdlString(event.drop.file, SDL_free).get())};
        case SDL_DROPTEXT: SDL_free(event.drop.file); return std::nullopt;
        case SDL_QUIT: return QuitEvent{};
        default: return gamepads_.translate(event);
    }
}

std::optional<Event> EventQueue::translate_mouse(const SDL_Event& event) {
    if (event.type == SDL_MOUSEWHEEL) {
        return MouseWheelEvent{
            mouse_, {event.wheel.preciseX, event.wheel.preciseY}, modifiers_, add_up_wheel(-event.wheel.preciseY)};
    }
    const bool moved = event.type == SDL_MOUSEMOTION;
    const Vec2i point = moved ? Vec2i{event.motion.x, event.motion.y} : Vec2i{event.button.x, event.button.y};
    const Vec2f scale = window_.pixels_per_point();
    mouse_ = {point.x * scale.x, point.y * scale.y};
    if (moved) return MouseMoveEvent{mouse_, modifiers_};
    if (event.button.button < SDL_BUTTON_LEFT || event.button.button > SDL_BUTTON_X2) return std::nullopt;
    return MouseButtonEvent{mouse_, static_cast<MouseButton>(event.button.button - SDL_BUTTON_LEFT),
                            event.type == SDL_MOUSEBUTTONDOWN, event.button.clicks, modifiers_};
}

std::optional<Event> EventQueue::translate_window(const SDL_Event& event) {
    switch (event.window.event) {
        case SDL_WINDOWEVENT_FOCUS_GAINED: return FocusEvent{true};
        case SDL_WINDOWEVENT_FOCUS_LOST: modifiers_ = {}; return FocusEvent{false};
        case SDL_WINDOWEVENT_SIZE_CHANGED: return ResizeEvent{window_.renderer().size()};
        case SDL_WINDOWEVENT_EXPOSED:
        case SDL_WINDOWEVENT_RESTORED: return ExposeEvent{};
        default: return std::nullopt;
    }
}

}  // namespace inkhop
