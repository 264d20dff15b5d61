#include "inkhop/core/bindings.hpp"

#include <map>

#include "inkhop/core/random.hpp"
#include "support/catch.hpp"

using namespace inkhop;

TEST_CASE("every key and button and action is found again by its name") {
    for (int number = 4; number < 512; ++number) REQUIRE(key_named(key_name(Key(number))) == Key(number));
    for (int number = 0; number <= static_cast<int>(Button::right_trigger); ++number) {
        REQUIRE(button_named(button_name(Button(number))) == Button(number));
    }
    for (const Action action : all_actions) REQUIRE(action_named(action_name(action)) == action);
}

TEST_CASE("saved names match the keys that they stand for") {
    CHECK(key_name(Key::backslash) == "backslash");
    CHECK(key_name(Key::up) == "up");
    CHECK(key_name(Key::right_shift) == "right_shift");
    CHECK(key_name(Key(100)) == "usb_100");
    CHECK(button_name(Button::dpad_left) == "dpad_left");
    CHECK(action_name(Action::rewind) == "rewind");
    CHECK_FALSE(key_named(""));
    CHECK_FALSE(key_named("usb_9999"));
    CHECK_FALSE(button_named("A"));
}

TEST_CASE("a key is added beside the others and removed alone") {
    Bindings bindings;
    CHECK(bindings.add(Action::jump, Key::z));
    CHECK_FALSE(bindings.add(Action::jump, Key::z));
    CHECK(bindings.remove(Action::jump, Key::up));
    CHECK(bindings[Action::jump] == Binding{{Key::space, Key::w, Key::z}, {Button::south}});
    CHECK(bindings.has(Action::up, Key::up));
}

TEST_CASE("a key that is in use is not added unless it is taken over") {
    Bindings bindings;
    CHECK(bindings.rivals(Action::ink, Key::w) == std::vector{Action::up, Action::jump});
    CHECK_FALSE(bindings.add(Action::ink, Key::w));
    CHECK(bindings == Bindings{});
    CHECK(bindings.take_over(Action::ink, Key::w));
    CHECK(bindings[Action::ink].keys == std::vector{Key::x, Key::j, Key::w});
    CHECK(bindings[Action::up].keys == std::vector{Key::up});
    CHECK(bindings[Action::jump].keys == std::vector{Key::space, Key::up});
}

TEST_CASE("the only button of an action can be neither taken nor removed") {
    Bindings bindings;
    CHECK_FALSE(bindings.take_over(Action::jump, Button::north));
    CHECK_FALSE(bindings.remove(Action::restart, Button::north));
    CHECK(bindings == Bindings{});
    CHECK(bindings.remove(Action::leave, Button::back));
}

TEST_CASE("the keys that the game keeps are never handed to an action") {
    Bindings bindings;
    REQUIRE(bindings.add(Action::pause, Key::p));
    for (const Key key : {Key::escape, Key::f3, Key::f4, Key::f5, Key::f6, Key::f7, Key::f11})
        CHECK_FALSE(bindings.take_over(Action::jump, key));
    CHECK_FALSE(bindings.remove(Action::pause, Key::escape));
}

TEST_CASE("up and jump can share a key") {
    Bindings bindings;
    CHECK(bindings.add(Action::up, Key::i));
    CHECK(bindings.add(Action::jump, Key::i));
    CHECK(bindings.has(Action::up, Key::i));
}

TEST_CASE("retry goes wherever restart is bound") {
    Bindings bindings;
    REQUIRE(bindings.add(Action::restart, Key::t));
    CHECK(bindings[Action::retry] == Binding{{Key::r, Key::t}, {Button::north}});
    CHECK(std::count(bindable_actions.begin(), bindable_actions.end(), Action::retry) == 0);
}

TEST_CASE("no run of rebinding leaves an action without a button or a button with two jobs") {
    Random random(3);
    Bindings bindings;
    for (int round = 0; round < 600; ++round) {
        const Action rebound = random.pick(bindable_actions);
        const auto pressed = Button(random.between(0, static_cast<int>(Button::right_trigger)));
        random.chance(50) ? bindings.take_over(rebound, pressed) : bindings.remove(rebound, pressed);
        std::map<Button, Action> owners;
        for (const Action action : bindable_actions) {
            REQUIRE((action == Action::leave || !bindings[action].buttons.empty()));
            for (const Button button : bindings[action].buttons) {
                const Action owner = owners.emplace(button, action).first->second;
                REQUIRE((owner == action || (owner == Action::up && action == Action::jump)));
            }
        }
    }
}
