#include "inkhop/core/path.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/session.hpp"

using namespace inkhop;
using namespace inkhop::test;

TEST_CASE("the same presses give the same game at any frame rate") {
    const int frames_a_second = GENERATE(10, 30, 60, 144, 240);
    Session session;
    session.play("+..^..e......\n#############\n");
    push_key(Key::right, true);
    for (int frame = 0; frame < 3 * frames_a_second; ++frame) session.frame(Seconds(1.0 / frames_a_second));

    const Attempt& attempt = session.playing().attempt();
    CHECK(attempt.level().state().tick == Approx(181).margin(6));
    Level undrawn = attempt.level();
    undrawn.restart();
    play_through(undrawn, attempt.inputs());
    CHECK(undrawn.state().hash() == attempt.level().state().hash());
}

TEST_CASE("a five-second stall in mid-jump is not caught up") {
    Session session;
    session.play(stroll);
    session.hold(Key::space, 5);
    const int before = session.playing().level().state().tick;
    session.frame(Seconds(5));
    CHECK(session.playing().level().state().tick - before <= 1);
}

TEST_CASE("a press moves the hero in the very frame that takes it") {
    Session session;
    session.play(stroll);
    if (GENERATE(false, true)) session.set_going();
    session.ticks(5);
    session.loop().draw();
    const Fixed ground = session.playing().level().hero_box().bottom;
    tap_key(Key::space);
    session.ticks(1);
    CHECK(session.playing().level().hero_box().bottom < ground - pixels(20));
}

TEST_CASE("a steady frame allocates nothing and takes at most eight draw calls") {
    Session session;
    session.play(
        "sign: Hold {jump} to go higher, and mind the long words\n.f....s....m..\n?+.#.e..#...{X\n##############\n");
    const auto frames = [&](int count) {
        for (; count > 0; --count) {
            session.ticks(1);
            session.loop().draw();
        }
    };
    session.set_going();
    frames(240);  // every glyph and frame has been seen by now
    CHECK(allocations_during([&] { frames(120); }) == 0);
    CHECK(session.context().canvas.draw_calls() <= 8);
    session.tap(Key::escape);
    frames(2);
    CHECK(session.context().canvas.draw_calls() <= 8);
}

TEST_CASE("the loop rests while paused and not while playing") {
    Session session;
    session.play(stroll);
    CHECK_FALSE(session.loop().can_rest());
    session.tap(Key::escape);
    CHECK(session.loop().can_rest());
}

TEST_CASE("closing the window ends every scene") {
    Session session;
    session.choose("Play");
    session.tap(Key::escape);
    push_plain_event(SDL_QUIT);
    session.ticks(1);
    CHECK_FALSE(session.loop().running());
}

TEST_CASE("Alt+Enter switches fullscreen and chooses nothing") {
    Session session;
    tap_key(Key::enter, KMOD_LALT);
    session.settle();
    CHECK(session.caption().empty());
    CHECK(session.context().settings().fullscreen);
}

TEST_CASE("a dropped file plays and a broken one gets a notice with its place") {
    Session session;
    const auto drop = [&](std::string_view text) {
        spill(session.level_file(), text);
        push_dropped_file(path_to_utf8(session.level_file()));
        session.settle();
    };
    drop("+.x\n###\n");
    CHECK(session.context().notices.showing().starts_with("own.txt, line 1, column 3: 'x' is not a tile"));
    drop("name: Dropped\n+.X\n###\n");
    CHECK(session.caption() == "Dropped");
}
