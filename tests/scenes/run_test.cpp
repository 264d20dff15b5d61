// How a run begins, is given up, and is left and taken up again.
#include "support/catch.hpp"
#include "support/session.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

/// A star, a flag, and then spikes for one who keeps on running.
constexpr std::string_view flag_and_spikes = "+.s.F.....^...X\n###############\n";

void run_to_the_flag(Session& session) {
    session.play(flag_and_spikes);
    session.hold(Key::right, 50);
    session.settle();
    REQUIRE(session.playing().level().state().respawn_cell == Cell{4, 0});
}

}  // namespace

TEST_CASE("the world waits for the first move") {
    Session session;
    session.play(stroll);
    const LevelState& state = session.playing().level().state();
    session.tap(Key::r);
    session.ticks(200);
    CHECK(state.tick == 0);
    CHECK(state.deaths == 0);
    session.tap(GENERATE(Key::left, Key::down, Key::space, Key::x));
    CHECK(state.tick >= 30);
}

TEST_CASE("the world waits again after each way of starting again") {
    Session session;
    session.play(stroll);
    const LevelState& state = session.playing().level().state();
    session.win();
    session.choose("Play again");
    CHECK(state.tick == 0);
    session.set_going();
    session.tap(Key::escape);
    session.choose("Start again");
    CHECK(state.tick == 0);
    session.set_going();
    session.hold(Key::r, 60);
    CHECK(state.tick == 0);
}

TEST_CASE("a level that is saved after a win starts again and waits") {
    Session session;
    session.play(stroll);
    session.win();
    spill(session.level_file(), "+....X\n######\n");
    session.settle();
    CHECK(session.playing().level().state().tick == 0);
    session.tap(Key::escape);
    CHECK_FALSE(session.progress_of("own.txt").resume);
}

TEST_CASE("a first move that is a jump leaves the ground under every rule set") {
    const std::string rules = GENERATE("modern", "arcade", "xna3", "xna");
    CAPTURE(rules);
    Session session;
    session.play("rules: " + rules + "\n....\n....\n+..X\n####\n");
    const Level& level = session.playing().level();
    const Fixed ground = level.hero_box().bottom;
    session.hold(Key::space, 6);
    CHECK(level.hero_box().bottom < ground - pixels(10));
}

TEST_CASE("a tap of the restart button goes back to the flag with what was collected") {
    Session session;
    run_to_the_flag(session);
    const Level& level = session.playing().level();
    session.hold(Key::r, 8);
    session.ticks(90);
    CHECK(level.state().deaths == 1);
    CHECK(level.state().stars == 1);
    CHECK(level.stage().grid().cell_at(level.hero_box().centre()) == Cell{4, 0});
    CHECK(session.progress_of("own.txt").resume);
}

TEST_CASE("holding the restart button takes half a second at any game speed") {
    Session session;
    run_to_the_flag(session);
    const int speed = GENERATE(100, 50);
    session.change_settings([&](Settings& settings) { settings.assists.speed_percent = speed; });
    const LevelState& state = session.playing().level().state();
    push_key(Key::r, true);
    session.ticks(28);
    CHECK(state.stars == 1);
    session.ticks(5);
    CHECK(state.stars == 0);
    push_key(Key::r, false);
    session.settle();
    CHECK(state.deaths == 0);
    CHECK_FALSE(session.progress_of("own.txt").resume);
}

TEST_CASE("the deaths and the time since the flag count after leaving") {
    Session session;
    run_to_the_flag(session);
    const LevelState& before = session.playing().level().state();
    push_key(Key::right, true);
    REQUIRE(session.run_until([&] { return before.deaths == 1; }));
    push_key(Key::right, false);
    session.ticks(200);
    const LevelState left = before;
    if (GENERATE(true, false)) {
        push_plain_event(SDL_QUIT);
        session.ticks(1);
    } else {
        session.tap(Key::escape);
        session.choose("Leave the level");
    }
    session.launch();
    session.play(flag_and_spikes);
    CHECK(session.playing().level().state() == left);
}

TEST_CASE("a run that is left in mid-splat goes on from the flag with that death") {
    Session session;
    run_to_the_flag(session);
    session.hold(Key::r, 1);
    session.ticks(2);
    session.launch();
    session.play(flag_and_spikes);
    const LevelState& state = session.playing().level().state();
    CHECK(state.status == RunStatus::playing);
    CHECK(state.deaths == 1);
}

TEST_CASE("a run that is left before any flag is not kept") {
    Session session;
    session.play(flag_and_spikes);
    session.hold(Key::right, 5);
    session.tap(Key::r);
    session.tap(Key::escape);
    session.choose("Leave the level");
    CHECK_FALSE(session.progress_of("own.txt").resume);
}
