#include "inkhop/platform/input/event_queue.hpp"

#include "fixtures.hpp"
#include "inkhop/core/path.hpp"
#include "inkhop/platform/input/clipboard.hpp"
#include "inkhop/platform/input/labels.hpp"
#include "support/catch.hpp"
#include "support/devices.hpp"
#include "support/files.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

struct Desk {
    Desk() { pump(); }

    void pump() {
        while (const auto event = queue.poll()) controls.handle(*event);
    }
    Input tick() {
        pump();
        return controls.take_input(Ladder::out_of_reach);
    }
    /// Throws when no event of that kind is waiting.
    template <typename Kind>
    Kind next() {
        while (const auto event = queue.poll()) {
            if (const auto* found = std::get_if<Kind>(&*event)) return *found;
        }
        throw std::runtime_error("no such event");
    }

    ScopedVariable driver{"SDL_VIDEODRIVER", "dummy"};
    Window window{{.size = Vec2i{640, 360}}};
    Gamepads pads;
    EventQueue queue{window, pads};
    Controls controls;
};

}  // namespace

TEST_CASE_METHOD(Desk, "a key has both its place and the letter of the layout") {
    push_key(Key::w, true, KMOD_LCTRL | KMOD_RSHIFT, SDLK_z);
    const auto french = next<KeyEvent>();
    CHECK(french.key == Key::w);
    CHECK(french.letter == U'z');
    CHECK(french.modifiers == Modifiers{.shift = true, .ctrl = true});
    push_key(Key::z, true, KMOD_NONE, U'я');
    CHECK(next<KeyEvent>().letter == U'z');
    push_key(Key::f1, true);
    CHECK(next<KeyEvent>().letter == 0);
}

TEST_CASE_METHOD(Desk, "the mouse carries its place and the modifiers until focus is lost") {
    push_key(Key::left_ctrl, true, KMOD_LCTRL);
    push_mouse_button({30, 40}, true, SDL_BUTTON_RIGHT);
    const auto click = next<MouseButtonEvent>();
    CHECK(click.button == MouseButton::right);
    CHECK(click.modifiers.ctrl);

    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    push_wheel(-1.5F);
    const auto wheel = next<MouseWheelEvent>();
    CHECK(wheel.position == Vec2f{30, 40});
    CHECK(wheel.notches == Vec2f{0, -1.5F});
    CHECK_FALSE(wheel.modifiers.ctrl);
}

TEST_CASE_METHOD(Desk, "resizes and lost devices and dropped files and quitting are reported") {
    window.resize({700, 400});
    CHECK(next<ResizeEvent>().pixels == Vec2i{700, 400});
    push_plain_event(GENERATE(SDL_RENDER_DEVICE_RESET, SDL_RENDER_TARGETS_RESET));
    CHECK_NOTHROW(next<DeviceLostEvent>());
    push_dropped_file("уровень.txt");
    CHECK(path_to_utf8(next<FileDropEvent>().path) == "уровень.txt");
    push_plain_event(SDL_QUIT);
    CHECK_NOTHROW(next<QuitEvent>());
}

TEST_CASE_METHOD(Desk, "waiting gives an event when there is one and otherwise nothing") {
    CHECK_FALSE(queue.wait(Seconds(0.01)));
    push_plain_event(SDL_QUIT);
    CHECK(queue.wait(Seconds(1000)));
}

TEST_CASE_METHOD(Desk, "text input is off until asked for and the clipboard keeps text") {
    CHECK_FALSE(SDL_IsTextInputActive());
    queue.start_typing({0, 0, 100, 20});
    CHECK(SDL_IsTextInputActive());
    CHECK(set_clipboard_text("#é#\n###"));
    CHECK(clipboard_text() == "#é#\n###");
}

TEST_CASE_METHOD(Desk, "a touchpad's fractions of a notch add up to steps") {
    const auto steps_from = [&](std::initializer_list<float> turns) {
        int steps = 0;
        for (const float turn : turns) {
            push_wheel(turn);
            steps += next<MouseWheelEvent>().steps;
        }
        return steps;
    };
    CHECK(steps_from({-0.05F, -0.05F, -0.05F}) == 0);
    CHECK(steps_from({-0.5F, -0.5F}) == 1);
    CHECK(steps_from({1}) == -1);  // turning back does not first have to undo what was left over
}

TEST_CASE_METHOD(Desk, "an input method composes in a field but cannot hold back a tile's key") {
    const auto compose = [](const char* text) {
        SDL_Event event{};
        event.edit.type = SDL_TEXTEDITING;
        SDL_strlcpy(event.edit.text, text, sizeof event.edit.text);
        post_event(event);
    };
    queue.start_typing({0, 0, 100, 20});
    compose("にほ");
    CHECK(next<CompositionEvent>().text == "にほ");
    queue.start_taking_characters();
    compose("ｋ");
    CHECK(next<TextEvent>().text == "k");
    CHECK(std::string_view(SDL_GetHint("SDL_ENABLE_SCREEN_KEYBOARD")) == "0");
    queue.stop_text();
    CHECK_FALSE(SDL_IsTextInputActive());
}

TEST_CASE_METHOD(Desk, "a pad can be plugged in and pulled out with right held and plugged in again") {
    for (int round = 0; round < 2; ++round) {
        {
            VirtualPad pad;
            pump();
            CHECK(pads.count() == 1);
            pad.set(Button::dpad_right, true);
            pad.tap(Button::south);
            CHECK(tick() == Input{.tilt = 100, .jump = true});
            CHECK_FALSE(controls.take_interruption());
        }
        CHECK(tick() == Input{});
        CHECK(controls.take_interruption());
        CHECK(pads.count() == 0);
    }
}

TEST_CASE_METHOD(Desk, "a stick steers and a trigger is a button") {
    VirtualPad pad;
    pump();
    CHECK_FALSE(controls.is_held(Action::rewind));
    pad.tilt(StickAxis::left_x, -0.75F);
    pad.set(Button::left_trigger, true);
    CHECK(tick().tilt == -75);
    CHECK(controls.is_held(Action::rewind));
    pad.set(Button::left_trigger, false);
    pump();
    CHECK_FALSE(controls.is_held(Action::rewind));
}

TEST_CASE_METHOD(Desk, "a joystick without a mapping plays") {
    VirtualPad stick({.type = SDL_JOYSTICK_TYPE_ARCADE_STICK, .buttons = 8});
    pump();
    stick.tilt(StickAxis::left_x, 1);
    stick.tap(Button(0));
    stick.tap(Button(7));
    CHECK(tick() == Input{.tilt = 100, .jump = true});
    CHECK(controls.take_press(Action::pause));
}

TEST_CASE_METHOD(Desk, "a mappings file decides the buttons of its pad at any index") {
    const VirtualPad other;
    VirtualPad odd({.type = SDL_JOYSTICK_TYPE_FLIGHT_STICK, .vendor = 0x1234, .product = 0x5678});
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(odd.handle()), guid.data(), guid.size());
    const TempDir folder;
    spill(folder / "pads.txt",
          "nonsense\n" + std::string(guid.data()) + ",Odd,a:b5,platform:" + SDL_GetPlatform() + ",\n");
    Gamepads mapped(folder / "pads.txt");
    EventQueue mapped_queue(window, mapped);
    while (mapped_queue.poll()) continue;
    odd.tap(Button(5));
    CHECK(tick().jump);
}

TEST_CASE_METHOD(Desk, "rumble reaches the pad that is named and no other") {
    const VirtualPad still;
    const VirtualPad shaken;
    pump();
    pads.rumble(shaken.id(), 0.5F, Seconds(10));
    pads.rumble(PadId{999}, 1, Seconds(10));
    CHECK(shaken.rumble() == Approx(0.5).margin(0.01));
    CHECK(still.rumble() == 0);
}

TEST_CASE_METHOD(Desk, "prompts name what is printed on the device last used") {
    VirtualPad playstation({.vendor = 0x054C, .product = 0x09CC});
    VirtualPad nintendo({.vendor = 0x057E, .product = 0x2009});
    VirtualPad plain;
    const auto jump_after = [&](VirtualPad& pad) {
        pump();
        pad.tap(Button::south);
        pump();
        return prompt_label(controls, Action::jump);
    };
    CHECK(jump_after(playstation) == "Cross");
    CHECK(jump_after(nintendo) == "B");
    CHECK(jump_after(plain) == "A");
    tap_key(Key::x);
    pump();
    CHECK(prompt_label(controls, Action::jump) == "Space");
    CHECK(prompt_label(controls, MenuCommand::back) == "Esc");
    CHECK(prompt_label(controls, Action::leave).empty());
}
