#include "inkhop/platform/input/controls.hpp"

#include "inkhop/core/random.hpp"
#include "support/catch.hpp"

using namespace inkhop;

namespace {

constexpr PadId first_pad{0};
constexpr PadId second_pad{1};

struct Hands {
    void press(Key key) { controls.handle(KeyEvent{key, true}); }
    void release(Key key) { controls.handle(KeyEvent{key, false}); }
    void press(Button button, PadId pad = first_pad) { controls.handle(PadButtonEvent{pad, button, true}); }
    void release(Button button, PadId pad = first_pad) { controls.handle(PadButtonEvent{pad, button, false}); }
    template <typename Control>
    void tap(Control control) {
        press(control);
        release(control);
    }
    void tilt(float value, StickAxis axis = StickAxis::left_x) {
        controls.handle(PadAxisEvent{first_pad, axis, value});
    }

    Input tick(Ladder ladder = Ladder::out_of_reach) { return controls.take_input(ladder); }
    int tilt_after(float value) {
        tilt(value);
        return tick().tilt;
    }
    /// One character a tick: J where jump is down.
    std::string jumps(int ticks) {
        std::string line;
        while (ticks-- > 0) line += tick().jump ? 'J' : '.';
        return line;
    }
    void wait(int frames) {
        while (frames-- > 0) controls.advance(Seconds(1.0 / 60));
    }
    std::vector<MenuCommand> commands() {
        std::vector<MenuCommand> taken;
        while (const auto command = controls.take_menu_command()) taken.push_back(*command);
        return taken;
    }

    Controls controls;
};

}  // namespace

TEST_CASE_METHOD(Hands, "of left and right the later wins and the other comes back") {
    press(Key::left);
    press(Key::d);
    CHECK(tick().tilt == 100);
    release(Key::d);
    CHECK(tick().tilt == -100);
    tap(Button::dpad_right);
    CHECK(tick().tilt == 100);
    CHECK(tick().tilt == -100);
}

TEST_CASE_METHOD(Hands, "a tap between two ticks lasts for one") {
    tap(Key::space);
    tap(Key::x);
    tap(Key::r);
    tap(Key::s);
    CHECK(tick() == Input{.vertical = Vertical::down, .jump = true, .ink = true, .retry = true});
    CHECK(tick() == Input{});
}

TEST_CASE_METHOD(Hands, "letting go and pressing again between two ticks is a new jump") {
    press(Key::space);
    CHECK(jumps(2) == "JJ");
    release(Key::space);
    press(Key::space);
    CHECK(jumps(3) == ".JJ");
    release(Key::space);
    tap(Key::space);
    CHECK(jumps(3) == ".J.");
}

TEST_CASE_METHOD(Hands, "a second jump key or a repeat does not cut a held jump") {
    press(Key::space);
    CHECK(jumps(1) == "J");
    controls.handle(KeyEvent{.key = Key::space, .repeat = true});
    tap(Key::w);
    CHECK(jumps(2) == "JJ");
}

TEST_CASE_METHOD(Hands, "up jumps except at a ladder and does not jump off its top") {
    press(Key::up);
    CHECK(tick() == Input{.vertical = Vertical::up, .jump = true});
    CHECK(tick(Ladder::in_reach) == Input{.vertical = Vertical::up});
    CHECK(tick() == Input{.vertical = Vertical::up});
    release(Key::up);
    press(Key::up);
    CHECK(tick().jump);
}

TEST_CASE_METHOD(Hands, "space jumps off a ladder while up is held") {
    press(Key::w);
    tick(Ladder::in_reach);
    press(Key::space);
    CHECK(tick(Ladder::in_reach).jump);
}

TEST_CASE_METHOD(Hands, "the tilt of the stick is the speed outside the dead zone") {
    CHECK(tilt_after(0.2F) == 0);
    CHECK(tilt_after(0.7F) == 70);
    CHECK(tilt_after(0.95F) == 100);
    CHECK(tilt_after(-0.6F) == -60);
    CHECK(tilt_after(-0.3F) == 0);
    controls.set_dead_zone(0.15F);
    CHECK(tilt_after(-0.3F) == -30);
    tilt(0.3F, StickAxis::left_y);
    CHECK(tick().vertical == Vertical::none);
}

TEST_CASE_METHOD(Hands, "noise around the dead zone neither starts nor stops a run") {
    const bool running = GENERATE(false, true);
    tilt_after(running ? 1 : 0.2F);
    commands();
    Random random(5);
    for (int i = 0; i < 200; ++i) REQUIRE((tilt_after(random.uniform(0.47F, 0.53F)) != 0) == running);
    CHECK(commands().empty());
}

TEST_CASE_METHOD(Hands, "losing focus interrupts and leaves nothing held") {
    press(Key::right);
    press(Key::q);
    tilt(1, StickAxis::left_y);
    CHECK(controls.is_held(Action::rewind));
    controls.handle(FocusEvent{false});
    CHECK(controls.take_interruption());
    CHECK_FALSE(controls.take_interruption());
    CHECK(tick() == Input{});
    CHECK_FALSE(controls.is_held(Action::rewind));
    CHECK_FALSE(controls.is_repeating());
}

TEST_CASE_METHOD(Hands, "unplugging a pad lets go of that pad alone") {
    press(Key::s);
    press(Button::dpad_right, first_pad);
    press(Button::south, second_pad);
    controls.handle(PadRemovedEvent{first_pad});
    CHECK(controls.take_interruption());
    CHECK(tick() == Input{.vertical = Vertical::down, .jump = true});
}

TEST_CASE_METHOD(Hands, "pause and leave are taken once and Escape always pauses") {
    Bindings bindings;
    bindings[Action::pause].keys = {Key::p};
    controls.set_bindings(bindings);
    tap(GENERATE(Key::p, Key::escape));
    CHECK_FALSE(controls.take_press(Action::leave));
    CHECK(controls.take_press(Action::pause));
    CHECK_FALSE(controls.take_press(Action::pause));
    tap(Button::back);
    CHECK(controls.take_press(Action::leave));
}

TEST_CASE_METHOD(Hands, "the press that closed a menu does not jump but a held direction runs") {
    tap(Key::down);
    press(Key::right);
    press(Button::south);
    controls.forget_presses();
    CHECK(tick() == Input{.tilt = 100});
    CHECK(commands().empty());
}

TEST_CASE_METHOD(Hands, "menu commands come in order from every device") {
    tap(Key::down);
    tap(Button::south);
    tilt(-1);
    controls.handle(KeyEvent{.key = Key::enter, .modifiers = {.alt = true}});
    tap(Key::escape);
    CHECK(commands() == std::vector{MenuCommand::down, MenuCommand::accept, MenuCommand::left, MenuCommand::back});
}

TEST_CASE_METHOD(Hands, "a held direction repeats after a delay and accept never does") {
    const auto commands_in = [&](int frames) {
        while (frames-- > 0) controls.advance(Seconds(1.0 / 60));
        return commands().size();
    };
    press(Button::dpad_down);
    CHECK(commands_in(18) == 1);
    CHECK(commands_in(60) == 11);
    release(Button::dpad_down);
    press(Key::enter);
    CHECK(commands_in(60) == 1);
}

TEST_CASE_METHOD(Hands, "the device last used ignores drift and nudges") {
    controls.handle(PadAddedEvent{first_pad, PadFamily::nintendo});
    CHECK(controls.last_device() == Device::gamepad);
    tap(Key::x);
    tilt(0.2F);
    controls.handle(MouseMoveEvent{{50, 50}});
    controls.handle(MouseMoveEvent{{52, 50}});
    CHECK(controls.last_device() == Device::keyboard);
    controls.handle(MouseMoveEvent{{90, 50}});
    CHECK(controls.last_device() == Device::mouse);
    tilt(1);
    CHECK(controls.last_device() == Device::gamepad);
    CHECK(controls.pad_family() == PadFamily::nintendo);
}

TEST_CASE_METHOD(Hands, "a captured press does nothing else") {
    controls.begin_capture(Device::gamepad);
    tilt(1);
    CHECK(controls.is_capturing());
    press(Button::start);
    CHECK(controls.take_captured() == std::variant<Key, Button>(Button::start));
    CHECK_FALSE(controls.is_capturing());
    CHECK_FALSE(controls.take_press(Action::pause));
    CHECK(commands().empty());
}

TEST_CASE_METHOD(Hands, "Escape or another device cancels a capture") {
    controls.begin_capture(Device::keyboard);
    controls.handle(GENERATE(Event{KeyEvent{Key::escape}}, Event{PadButtonEvent{}}, Event{FocusEvent{false}}));
    CHECK_FALSE(controls.is_capturing());
    CHECK_FALSE(controls.take_captured());
    CHECK(commands().empty());
}

TEST_CASE_METHOD(Hands, "whatever is pressed and changed nothing stays held once all is let go") {
    constexpr std::array keys{Key::a, Key::right, Key::up, Key::space, Key::r, Key::escape};
    Random random(GENERATE(1, 2, 3));
    for (int i = 0; i < 1000; ++i) {
        controls.handle(KeyEvent{.key = random.pick(keys), .down = i % 3 != 0});
        tilt(random.uniform(-1, 1), i % 2 == 0 ? StickAxis::left_x : StickAxis::left_y);
        if (random.chance(30)) tick(i % 5 == 0 ? Ladder::in_reach : Ladder::out_of_reach);
        if (random.chance(3)) controls.set_dead_zone(random.uniform(-1, 2));
        if (random.chance(3)) controls.begin_capture(Device::keyboard);
        if (const auto captured = controls.take_captured()) {
            Bindings bindings = controls.bindings();
            bindings.take_over(random.pick(bindable_actions), *captured);
            controls.set_bindings(bindings);
        }
    }
    for (const Key key : keys) release(key);
    tilt(0);
    tilt(0, StickAxis::left_y);
    jumps(2);
    CHECK(tick() == Input{});
    CHECK_FALSE(controls.is_repeating());
}

TEST_CASE_METHOD(Hands, "ink is latched like jump") {
    press(Button::right_trigger);
    CHECK(tick().ink);
    release(Button::right_trigger);
    tap(Button::west);
    CHECK_FALSE(tick().ink);
    CHECK(tick().ink);
    CHECK_FALSE(tick().ink);
}

TEST_CASE_METHOD(Hands, "the restart button retries when it is let go within half a second") {
    press(Key::r);
    wait(27);
    CHECK(tick() == Input{});
    CHECK(controls.restart_progress().value() == Approx(0.9));
    release(Key::r);
    CHECK(tick() == Input{.retry = true});
    CHECK(tick() == Input{});
}

TEST_CASE_METHOD(Hands, "the restart button restarts once when it is held for half a second") {
    press(Button::north);
    wait(31);
    CHECK(tick() == Input{.restart = true});
    CHECK_FALSE(controls.restart_progress());
    wait(60);
    CHECK(tick() == Input{});
    release(Button::north);
    CHECK(tick() == Input{});
}

TEST_CASE_METHOD(Hands, "a stall does not turn a tap of the restart button into a hold") {
    press(Key::r);
    controls.advance(Seconds(2));
    release(Key::r);
    CHECK(tick() == Input{.retry = true});
}

TEST_CASE_METHOD(Hands, "a hold of the restart button that is interrupted does nothing") {
    press(Key::r);
    wait(20);
    GENERATE(true, false) ? controls.forget_presses() : controls.handle(FocusEvent{false});
    wait(20);
    release(Key::r);
    CHECK(tick() == Input{});
}

TEST_CASE_METHOD(Hands, "only moves that were held before a change of screen can be picked up after it") {
    press(Key::x);
    tick();
    controls.forget_presses();
    press(Key::space);
    controls.forget_presses();
    const bool same_run = GENERATE(true, false);
    if (same_run) controls.pick_up_moves();
    CHECK(tick() == Input{.ink = same_run});
}

TEST_CASE_METHOD(Hands, "Enter is only Enter when Alt is bound") {
    const KeyEvent alt_enter{.key = Key::enter, .modifiers = {.alt = true}};
    CHECK(controls.asks_for_fullscreen(alt_enter));
    Bindings bindings;
    REQUIRE(bindings.add(Action::ink, Key::left_alt));
    controls.set_bindings(bindings);
    CHECK_FALSE(controls.asks_for_fullscreen(alt_enter));
    controls.handle(alt_enter);
    CHECK(commands() == std::vector{MenuCommand::accept});
}
