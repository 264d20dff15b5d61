#include "inkhop/shell/live_input.hpp"
#include "support/catch.hpp"
#include "support/session.hpp"

using namespace inkhop;
using namespace inkhop::test;

TEST_CASE("losing focus pauses and leaves nothing held") {
    Session session;
    session.play(stroll);
    const PlayScene& play = session.playing();
    push_key(Key::right, true);
    session.ticks(5);
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    session.settle();
    CHECK(session.caption() == "Paused");
    CHECK(play.level().state().tick <= 7);
    session.tap(Key::escape);
    CHECK(play.attempt().inputs().back() == Input{});
}

TEST_CASE("a pad that is attached after start-up wins a level and unplugging it pauses") {
    Session session;
    session.play("+...#...X\n#########\n");
    const PlayScene& play = session.playing();
    {
        VirtualPad pad;
        session.ticks(2);
        pad.set(Button::dpad_right, true);
        session.ticks(60);
    }
    session.ticks(2);
    REQUIRE(session.caption() == "Paused");

    VirtualPad pad;
    session.ticks(2);
    pad.tap(Button::start);
    session.ticks(2);
    pad.tilt(StickAxis::left_x, 1);
    pad.set(Button::south, true);
    CHECK(session.run_until([&] { return play.level().won(); }));
    CHECK(pad.rumble() > 0);
}

TEST_CASE("the press that leaves the pause menu is no jump") {
    Session session;
    session.play(stroll);
    const PlayScene& play = session.playing();
    session.set_going();
    session.tap(Key::escape);
    session.hold(Key::space, 10);
    CHECK(session.caption() == "Own");
    CHECK(play.level().player().on_ground());
}

TEST_CASE("the overlay freezes the game and steps one tick") {
    Session session;
    session.play(stroll);
    const LevelState& state = session.playing().level().state();
    session.set_going();
    session.tap(Key::f4);
    REQUIRE(state.tick > 30);
    tap_key(Key::f3);
    session.tap(Key::f4);
    const int frozen_at = state.tick;
    session.tap(Key::f5);
    CHECK(state.tick == frozen_at + 1);
    session.tap(Key::f3);
    CHECK(state.tick > frozen_at + 20);
}

TEST_CASE("signs name the player's own keys and leave other braces alone") {
    Session session;
    session.change_settings([](Settings& settings) { settings.bindings[Action::jump].keys = {Key::k}; });
    std::string text;
    fill_in_buttons("{Jump} {} {0} {jump {nonsense} %s {", session.context().controls, text);
    CHECK(text == "[K] {} {0} {jump {nonsense} %s {");
    fill_in_buttons("{ink} {retry} {restart}", session.context().controls, text);
    CHECK(text == "[X] [R] [Hold R]");
}

TEST_CASE("a win sets a record that a slower win leaves alone") {
    Session session;
    session.play(stroll);
    session.win();
    REQUIRE(session.progress_of("own.txt").records.size() == 1);
    const int best = session.progress_of("own.txt").records[0].ticks;
    session.choose("Play again");
    session.set_going();
    session.settle();
    session.win();
    CHECK(session.progress_of("own.txt").records[0].ticks == best);
    session.choose("Watch the best run");
    CHECK(session.run_until([&] { return session.caption() == "End of the replay"; }));
}

TEST_CASE("a ghost keeps to the tick of the run forward and back") {
    Session session;
    session.play(stroll);
    const std::vector<Input> inputs(100, Input{.tilt = 100});
    Ghost ghost(session.playing().level(), inputs);
    for (const int tick : {60, 61, 20, 500}) {
        ghost.keep_up_with(tick, Motion::full);
        CHECK(ghost.level().state().tick == std::min(tick, 100));
    }
}

TEST_CASE("quitting after a checkpoint resumes there until a restart") {
    Session session;
    session.choose("Play");
    session.hold(Key::right, 80);
    session.launch();
    session.choose("Continue");
    const LevelState& state = session.playing().level().state();
    CHECK(state.respawn_cell == Cell{6, 0});
    CHECK(state.stars == 1);
    const int waiting_at = state.tick;
    session.settle();
    CHECK(state.tick == waiting_at);

    session.hold(Key::r, 35);
    session.launch();
    session.choose("Continue");
    CHECK(session.playing().level().state().stars == 0);
}

TEST_CASE("an assisted run keeps its progress but sets no record") {
    Session session;
    const int assist = GENERATE(0, 1, 2);
    session.change_settings([&](Settings& settings) {
        settings.assists = {assist == 0 ? 50 : 100, assist == 1, assist == 2};
    });
    session.play(assist == 1 ? "+..^.e..X\n#########\n" : stroll);
    session.hold(Key::right, 10);
    session.hold(Key::backspace, 5);
    session.win();
    CHECK(session.progress_of("own.txt").standing == Standing::assisted);
    CHECK(session.progress_of("own.txt").records.empty());
}

TEST_CASE("half speed slows the clock and not the physics") {
    Session session;
    session.change_settings([](Settings& settings) { settings.assists.speed_percent = 50; });
    session.play(stroll);
    session.hold(Key::down, 120);
    CHECK(session.playing().level().state().tick == Approx(60).margin(2));
}

TEST_CASE("rewind does nothing unless its assist is on") {
    Session session;
    session.play(stroll);
    session.set_going();
    session.hold(Key::backspace, 20);
    CHECK(session.playing().level().state().tick >= 20);
    CHECK(session.playing().attempt().aid() == Aid::none);
}

TEST_CASE("show me demonstrates a way on and leaves the run as it was") {
    Session session;
    session.play("+...#..^..X\n###########\n");
    const PlayScene& play = session.playing();
    session.tap(Key::escape);
    const LevelState before = play.level().state();
    session.choose("Show me");
    REQUIRE(session.run_until([&] { return session.caption() == "This way"; }));
    CHECK(session.run_until([&] { return session.caption() == "Paused"; }));
    CHECK(play.level().state() == before);
}

TEST_CASE("show me says so when there is no way on") {
    Session session;
    session.play("#####\n#+#X#\n#####\n");
    session.tap(Key::escape);
    session.choose("Show me");
    CHECK(session.run_until([&] { return session.context().notices.showing().starts_with("No way on"); }));
}

TEST_CASE("a run that was stepped tick by tick is assisted") {
    Session session;
    session.play(stroll);
    tap_key(Key::f3);
    session.tap(Key::f5);
    CHECK(session.playing().attempt().aid() == Aid::assisted);
}

TEST_CASE("Start goes on from the pause menu whatever row is selected") {
    Session session;
    session.play(stroll);
    VirtualPad pad;
    session.hold(Key::right, 30);
    session.tap(Key::escape);
    session.select("Start again");
    pad.tap(Button::start);
    session.ticks(2);
    CHECK(session.playing().level().state().stars == 1);
}

TEST_CASE("pausing and drawing and saving leave a run as it is without them") {
    Session session;
    session.play("+.s.F.e.F..^.....X\n##################\n");
    const Attempt& attempt = session.playing().attempt();
    for (int round = 0; round < 5; ++round) {
        session.hold(Key::right, 25);
        session.tap(Key::escape);
        session.loop().draw();
        session.tap(Key::escape);
    }
    Level undisturbed = attempt.level();
    undisturbed.restart();
    play_through(undisturbed, attempt.inputs());
    CHECK(attempt.level().state().deaths > 0);
    CHECK(undisturbed.state() == attempt.level().state());
}
