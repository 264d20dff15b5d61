#include <map>
#include <set>

#include "inkhop/platform/input/labels.hpp"
#include "support/catch.hpp"
#include "support/levels.hpp"
#include "support/session.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

/// A player with a keyboard and a pad, who binds things in Options and then tries them.
class Rebinder : public Session {
public:
    Rebinder() {
        change_settings([](Settings& settings) { settings.assists.rewind = true; });
    }

    const Bindings& bindings() { return context().settings().bindings; }
    const std::string& help() { return menu().rows()[menu().selected()].help; }
    void reset_bindings() {
        change_settings([](Settings& settings) { settings.bindings = {}; });
    }

    /// The pad bypasses SDL, which holds Guide down for a quarter of a second of real time.
    void press(KeyOrButton control, int count = 1) {
        for (const bool down : {true, false}) {
            const Key* key = std::get_if<Key>(&control);
            key != nullptr ? push_key(*key, down)
                           : context().controls.handle(PadButtonEvent{{}, std::get<Button>(control), down});
            ticks(down ? count : 1);
        }
    }

    void offer(Action action, KeyOrButton control) {
        const Device device = std::holds_alternative<Key>(control) ? Device::keyboard : Device::gamepad;
        open(action_screen(context(), Theme::green, device, action));
        press(Key::enter);
        press(control);
    }

    /// Through Options, agreeing to take it from another action. False if it is refused.
    bool bind(Action action, KeyOrButton control) {
        offer(action, control);
        if (caption() != action_info(action).label) {
            press(Key::down);
            press(Key::enter);
        }
        return bindings().has(action, control);
    }

    /// The actions that pressing it does in a level, and "other" if it starts the solver or goes fullscreen.
    std::set<std::string_view> does_in_play(KeyOrButton control) {
        open_level();
        const PlayScene& play = playing();
        // A run to rewind, begun with the stick, which no binding changes.
        for (const float tilt : {1.0F, 0.0F}) {
            context().controls.handle(PadAxisEvent{{}, StickAxis::left_x, tilt});
            ticks(10);
        }
        const std::size_t before = play.attempt().inputs().size();
        press(control, 2);
        settle();
        if (!loop().running()) return {"leave"};
        if (caption() == "Paused") return {"pause"};
        if (play.attempt().inputs().size() < before) return {"rewind"};
        std::set<std::string_view> done;
        if (play.verdict().has_started() || context().settings().fullscreen) done.insert("other");
        for (const Input& input : std::span(play.attempt().inputs()).subspan(before)) {
            if (input.tilt != 0) done.insert(input.tilt < 0 ? "left" : "right");
            if (input.vertical != Vertical::none) done.insert(input.vertical == Vertical::up ? "up" : "down");
            if (input.jump) done.insert("jump");
            if (input.ink) done.insert("ink");
            if (input.retry) done.insert("restart");
        }
        return done;
    }

    /// Where pressing it leads from "Options" in the pause menu.
    std::string does_in_pause_menu(KeyOrButton control) {
        open_level();
        press(Key::escape);
        select("Options");
        press(control);
        return caption() == "Paused" && loop().can_rest() ? menu().rows()[menu().selected()].label : after_a_wipe();
    }

private:
    void open_level() { open(std::make_unique<PlayScene>(context(), PlayRequest{level_, {"trial"}})); }
    std::string after_a_wipe() {
        settle();
        return "screen " + caption();
    }

    Level level_ = level_of({"name: Trial", "..+....X", "########"});
};

/// Every key that has a name, one that has none, and every button.
std::vector<KeyOrButton> every_control() {
    std::vector<KeyOrButton> all;
    for (int key = static_cast<int>(Key::a); key <= static_cast<int>(Key::keypad_period) + 1; ++key)
        all.emplace_back(Key(key));
    for (int key = static_cast<int>(Key::left_ctrl); key <= static_cast<int>(Key::right_meta); ++key)
        all.emplace_back(Key(key));
    for (int button = 0; button <= static_cast<int>(Button::right_trigger); ++button) all.emplace_back(Button(button));
    return all;
}

}  // namespace

TEST_CASE_METHOD(Rebinder, "every key and button works for every action or is refused with the reason") {
    const std::set<KeyOrButton> refused = {Key::f3,           Key::f4,           Key::f5,         Key::f6,
                                           Key::f7,           Key::f11,          Key::r,          Button::south,
                                           Button::north,     Button::start,     Button::dpad_up, Button::dpad_down,
                                           Button::dpad_left, Button::dpad_right};
    const std::map<Action, std::string> shortcuts = {
        {Action::pause, "screen Trial"}, {Action::leave, "screen (quit)"}, {Action::ink, "screen The page"}};
    for (const KeyOrButton control : every_control()) {
        if (control == KeyOrButton(Key::escape)) continue;  // it cancels, as the prompt says
        const std::string label = control_label(control, PadFamily::xbox);
        reset_bindings();
        std::string usual = refused.contains(control) ? "" : does_in_pause_menu(control);
        if (usual == shortcuts.at(Action::ink)) usual = "Options";  // it does nothing there once it is not ink's
        for (const Action action : bindable_actions) {
            CAPTURE(label, action_name(action));
            reset_bindings();
            if (!bind(action, control)) {
                REQUIRE(refused.contains(control));
                REQUIRE(help().find(label) != std::string::npos);
                REQUIRE(bindings() == Bindings{});
                continue;
            }
            std::set<std::string_view> expected = {action_name(action)};
            if (bindings().has(Action::up, control) && bindings().has(Action::jump, control)) expected = {"up", "jump"};
            REQUIRE(does_in_play(control) == expected);
            if (usual.empty()) continue;
            const bool free_in_menus =
                !std::visit([](auto each) { return MenuInput::has_command_for({each}); }, control);
            REQUIRE(does_in_pause_menu(control) ==
                    (free_in_menus && shortcuts.contains(action) ? shortcuts.at(action) : usual));
        }
    }
}

TEST_CASE_METHOD(Rebinder, "Enter chooses in the pause menu when it is bound to pause") {
    REQUIRE(bind(Action::pause, Key::enter));
    CHECK(does_in_pause_menu(Key::enter) == "screen Options");
}

TEST_CASE_METHOD(Rebinder, "Enter chooses in the results when it is bound to restart") {
    REQUIRE(bind(Action::restart, Key::enter));
    open(title_screen(context()));
    choose("Play");
    win();
    choose("Next level");
    CHECK(caption() == "Second");
}

TEST_CASE_METHOD(Rebinder, "a key that the game keeps is refused with what it is kept for") {
    offer(Action::jump, Key::f11);
    CHECK(help() == "The game keeps F11 for fullscreen.");
    CHECK_FALSE(context().settings().fullscreen);
}

TEST_CASE_METHOD(Rebinder, "a clash is shown and changes nothing unless the player says so") {
    offer(Action::jump, Key::a);
    CHECK(caption() == "A is used for Left");
    choose("Keep it for Left");
    CHECK(bindings() == Bindings{});
    offer(Action::jump, Key::a);
    choose("Move it to Jump");
    CHECK(bindings()[Action::jump].keys == std::vector{Key::space, Key::up, Key::w, Key::a});
    CHECK(bindings()[Action::left].keys == std::vector{Key::left});
    offer(Action::jump, Key::r);
    CHECK(help() == "R is the only key for Restart. Give Restart another first.");
}

TEST_CASE_METHOD(Rebinder, "a function key that older settings have bound does only that") {
    change_settings([](Settings& settings) { settings.bindings[Action::jump].keys = {Key::f6}; });
    CHECK(does_in_play(Key::f6) == std::set<std::string_view>{"jump"});
}

TEST_CASE_METHOD(Rebinder, "the key for pause holds a replay still") {
    REQUIRE(bind(Action::pause, Key::p));
    play(stroll);
    win();
    choose("Watch the best run");
    tap(Key::p);
    CHECK(loop().can_rest());
    tap(Key::p);
    CHECK_FALSE(loop().can_rest());
}

TEST_CASE_METHOD(Rebinder, "Options lists ink and gives retry no row of its own") {
    open(bindings_screen(context(), Theme::green, Device::keyboard));
    std::string rows;
    for (const MenuRow& row : menu().rows()) rows += row.label + "|";
    CHECK(rows == "Left|Right|Up|Down|Jump|Ink|Retry; hold to restart|Rewind|Pause|Leave the level|Reset all|");
}
