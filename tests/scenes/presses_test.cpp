// What becomes of a press when the screen changes.
#include "support/catch.hpp"
#include "support/session.hpp"

using namespace inkhop;
using namespace inkhop::test;

TEST_CASE("the results stay up for a player who keeps hopping and then take a fresh press") {
    const Key jump = GENERATE(Key::space, Key::up);
    const int ticks_between = GENERATE(3, 20, 44);
    Session session;
    session.play("+...X\n#####\n");
    const PlayScene& play = session.playing();
    push_key(Key::right, true);
    REQUIRE(session.run_until([&] { return play.level().won(); }));
    for (int tick = 0; tick < 400; tick += 10 + ticks_between) {
        session.hold(jump, 10);
        session.ticks(ticks_between);
    }
    push_key(Key::right, false);
    REQUIRE(session.caption() == "Finished");
    CHECK(session.menu().selected() == 0);
    session.ticks(50);
    session.tap(Key::space);
    CHECK(session.caption() == "Own");
}

TEST_CASE("Enter works the results at once for a player who has just hopped") {
    Session session;
    session.play("+...X\n#####\n");
    push_key(Key::right, true);
    while (session.caption() != "Finished") session.tap(Key::x);
    session.tap(Key::x);
    session.tap(Key::enter);
    CHECK(session.caption() == "Own");
}

TEST_CASE("a jump that is held through a pause rises as far as without it") {
    const auto rise = [](std::optional<Key> resume) {
        Session session;
        session.play("...\n...\n...\n...\n+.X\n###\n");
        const Level& level = session.playing().level();
        const Fixed ground = level.hero_box().bottom;
        push_key(Key::space, true);
        session.ticks(4);
        if (resume) {
            session.tap(Key::escape);
            tap_key(*resume);
        }
        Fixed highest = ground;
        for (int tick = 0; tick < 60; ++tick) {
            session.ticks(1);
            highest = std::min(highest, level.hero_box().bottom);
        }
        return to_pixels(ground - highest);
    };
    const float unpaused = rise(std::nullopt);
    CHECK(unpaused == Approx(155).margin(1));
    CHECK(rise(Key::escape) == unpaused);
    CHECK(rise(Key::enter) == unpaused);
}

TEST_CASE("ink that is held through a pause goes on but does not begin a new run") {
    Session session;
    session.play(stroll);
    const Attempt& attempt = session.playing().attempt();
    push_key(Key::x, true);
    session.ticks(3);
    session.tap(Key::escape);
    session.tap(Key::escape);
    CHECK(attempt.inputs().back().ink);
    session.tap(Key::escape);
    session.choose("Start again");
    CHECK(attempt.inputs().empty());
}

TEST_CASE("the press that plays again from the results is no retry") {
    Session session;
    session.play(stroll);
    const Attempt& attempt = session.playing().attempt();
    session.win();
    push_key(Key::right, true);
    session.hold(Key::r, 10);
    session.settle();
    CHECK(session.caption() == "Own");
    CHECK(attempt.level().state().deaths == 0);
}
