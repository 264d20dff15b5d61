#include "open_editor.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

TEST_CASE("in a playtest a tap of the restart button goes back to the flag and a hold to the start") {
    OpenEditor session("+.F.......X\n###########\n");
    session.press(Key::f5);
    session.hold(Key::right, 50);
    session.hold(Key::r, 5);
    session.ticks(90);
    const Grid& grid = session.editor().view.level().stage().grid();
    const auto column = [&] { return grid.column_at(to_fixed(session.editor().trail.back().x)); };
    CHECK(column() == 2);
    session.hold(Key::r, 35);
    CHECK(column() == 0);
}

TEST_CASE("a playtest waits for the first move") {
    OpenEditor session("+..\n...\n..X\n###\n");
    session.press(Key::f5);
    session.settle();
    CHECK(session.editor().trail.size() == 1);
    session.tap(Key::x);
    CHECK(session.editor().trail.size() > 10);
}

TEST_CASE("a playtest that is won waits for the player to stop hopping") {
    OpenEditor session;
    session.press(Key::f5);
    push_key(Key::right, true);
    REQUIRE(session.run_until([&] { return session.caption() == "Playtest won"; }));
    for (int hop = 0; hop < 6; ++hop) session.tap(Key::space);
    CHECK(session.caption() == "Playtest won");
    session.settle();
    CHECK(session.caption() == "Editing own.txt");
}

TEST_CASE("a key that is still held when a playtest ends types nothing into the editor") {
    OpenEditor session;
    const char32_t chosen = session.editor().session.chosen_tile();
    session.press(Key::f5);
    push_key(Key::s, true);
    session.ticks(2);
    session.context().controls.handle(PadButtonEvent{.button = Button::start});
    session.ticks(2);
    REQUIRE(session.caption() == "Editing own.txt");

    SDL_Event repeat{};
    repeat.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .repeat = 1, .keysym = {SDL_SCANCODE_S, SDLK_s}};
    SDL_PushEvent(&repeat);
    push_text("s");
    push_key(Key::s, false);
    session.ticks(2);
    CHECK(session.editor().session.chosen_tile() == chosen);
    session.type("s");
    CHECK(session.editor().session.chosen_tile() == U's');
}
