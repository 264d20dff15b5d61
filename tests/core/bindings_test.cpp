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

TEST_CASE("rebinding takes a key from the action that had it") {
    Bindings bindings;
    bindings.rebind(Action::jump, Key::a);
    CHECK(bindings[Action::jump] == Binding{{Key::a}, {Button::south}});
    CHECK(bindings[Action::left].keys == std::vector{Key::left});
}

TEST_CASE("taking the only button of an action swaps the two") {
    Bindings bindings;
    bindings.rebind(Action::jump, Button::north);
    CHECK(bindings[Action::restart].buttons == std::vector{Button::south});
}

TEST_CASE("Escape is never handed to another action") {
    Bindings bindings;
    bindings.rebind(Action::pause, Key::r);
    CHECK(bindings[Action::restart].keys == std::vector{Key::b});
}

TEST_CASE("up and jump can share a key") {
    Bindings bindings;
    bindings.rebind(Action::up, Key::i);
    bindings.rebind(Action::jump, Key::i);
    CHECK(bindings[Action::up].keys == std::vector{Key::i});
}

TEST_CASE("no run of rebinding leaves an action without a button or a button with two jobs") {
    Random random(3);
    Bindings bindings;
    for (int round = 0; round < 300; ++round) {
        const Action rebound = random.pick(all_actions);
        bindings.rebind(rebound, Button(random.between(0, 6)));
        std::map<Button, Action> owners;
        for (const Action action : all_actions) {
            REQUIRE_FALSE(bindings[action].buttons.empty());
            for (const Button button : bindings[action].buttons) {
                const Action owner = owners.emplace(button, action).first->second;
                REQUIRE((owner == action || (owner == Action::up && action == Action::jump)));
            }
        }
    }
}
