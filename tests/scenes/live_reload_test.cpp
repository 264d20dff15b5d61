#include "inkhop/store/write_file.hpp"
#include "support/catch.hpp"
#include "support/session.hpp"

using namespace inkhop;
using namespace inkhop::test;

TEST_CASE("a file saved in place or by rename changes the game on the next tick and the hero stays") {
    Session session;
    session.play("+.......X\n#########\n");
    session.hold(Key::right, 20);
    session.settle();
    const Level& level = session.playing().level();
    const Boxi before = level.hero_box();

    spill(session.level_file(), "+.....s.X\n#########\n");
    session.ticks(1);
    CHECK(level.stage().stars().size() == 1);
    write_file(session.level_file(), "gravity: 1000\n+.......X\n#########\n");
    session.ticks(1);
    CHECK(level.rules().gravity == 1000);
    CHECK(level.hero_box() == before);
}

TEST_CASE("a hero who is built over moves to the nearest free place") {
    Session session;
    session.play(".....\n+...X\n#####\n");
    spill(session.level_file(), "...+.\n##..X\n#####\n");
    session.ticks(1);
    const Level& level = session.playing().level();
    CHECK(level.stage().grid().cell_at(level.hero_box().centre()) == Cell{0, 0});
}

TEST_CASE("a broken or deleted file keeps the last good level until the next good save") {
    Session session;
    session.play(stroll);
    const PlayScene& play = session.playing();
    const std::uint64_t good = play.level().stage().hash();

    spill(session.level_file(), "name: Half\n+..q");
    session.ticks(1);
    REQUIRE(play.file().is_broken());
    CHECK(play.file().faults().at(0).starts_with("line 2, column 4: 'q' is not a tile"));
    session.loop().draw();
    std::filesystem::remove(session.level_file());
    session.ticks(1);
    CHECK(play.file().faults().at(0).starts_with("cannot read"));
    CHECK(play.level().stage().hash() == good);

    spill(session.level_file(), "name: Whole\n+..X\n####\n");
    session.ticks(1);
    CHECK(play.file().faults().empty());
    CHECK(session.caption() == "Whole");
}

TEST_CASE("each save gets its verdict even while the game is paused") {
    Session session;
    session.play(stroll);
    const BackgroundVerdict& live = session.playing().verdict();
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    session.settle();
    const auto verdict_after = [&](std::string_view text) {
        spill(session.level_file(), text);
        session.ticks(1);
        REQUIRE(session.run_until([&] { return live.solution() && live.solution()->reach.surveyed; }));
        return live.solution()->verdict;
    };
    CHECK(verdict_after("#####\n#+#X#\n#####\n") == Verdict::impossible);
    CHECK(verdict_after("#####\n#+.X#\n#####\n") == Verdict::beatable);
    CHECK_FALSE(live.reach().route.empty());
}

TEST_CASE("the route key solves the level and plays the route") {
    Session session;
    session.play(stroll);
    tap_key(Key::f7);
    CHECK(session.run_until([&] { return session.caption() == "This way"; }));
}

TEST_CASE("a run in which the level changed sets no record") {
    Session session;
    session.play(stroll);
    spill(session.level_file(), "+....X\n######\n");
    session.win();
    CHECK(session.progress_of("own.txt").standing == Standing::finished);
    CHECK(session.progress_of("own.txt").records.empty());
}

TEST_CASE("a save made from another window after a win leaves the level paused and the route key works there") {
    Session session;
    session.play(stroll);
    session.win();
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    session.ticks(1);
    spill(session.level_file(), "+....X\n######\n");
    session.settle();
    CHECK(session.caption() == "Paused");
    tap_key(Key::f7);
    CHECK(session.run_until([&] { return session.caption() == "This way"; }));
}

TEST_CASE("the map reads a level again after it has been played") {
    Session session;
    session.choose("Level map");
    session.loop().draw();
    session.tap(Key::enter);
    spill(session.folder / "levels/crayons/1-one/1-first.txt", "name: Changed\n+.X\n###\n");
    session.ticks(1);
    session.tap(Key::escape);
    session.choose("Leave the level");
    CHECK(session.crayons()->levels()[0].summary().name == "Changed");
}
