#include "inkhop/store/progress.hpp"

#include "fixtures.hpp"
#include "inkhop/store/save_text.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

TEST_CASE("a win keeps the stars and only a faster one sets a record") {
    LevelProgress level;
    CHECK(level.add(win_after(20)));
    CHECK(level.standing == Standing::finished);
    CHECK(level.most_stars == 2);
    CHECK(level.big_stars == std::set{1});
    CHECK_FALSE(level.add(win_after(20)));
    CHECK_FALSE(level.add(win_after(30)));
    CHECK(level.add(win_after(10)));
    CHECK(level.records == std::vector{*win_after(10).run});
}

TEST_CASE("an assisted win keeps progress but sets no record and takes nothing away") {
    LevelProgress level;
    CHECK_FALSE(level.add(win_after(1, Aid::assisted)));
    CHECK(level.standing == Standing::assisted);
    CHECK(level.most_stars == 2);
    CHECK(level.records.empty());
    level.add(win_after(50));
    level.add({.aid = Aid::assisted, .stars = 1, .big_stars = {0}});
    CHECK(level.standing == Standing::finished);
    CHECK(level.most_stars == 2);
    CHECK(level.big_stars == std::set{0, 1});
}

TEST_CASE("a run with one harmless tick is assisted whatever the caller says") {
    Level level = level_of({"+.X", "###"});
    std::vector<Input> inputs = inputs_of("100 right");
    inputs[3].no_harm = true;
    play_through(level, inputs);
    CHECK(win_of(level, inputs, Aid::none).aid == Aid::assisted);
    CHECK_FALSE(win_of(level, inputs, Aid::none).run);
}

TEST_CASE("a record on an edited level is stale and outlives a new one") {
    LevelProgress level;
    const Win first = win_after(10);
    Win edited = win_after(99);
    edited.run->level_hash = 5;
    level.add(first);
    CHECK(level.record(5)->is_stale(5));
    CHECK(level.add(edited));
    CHECK(*level.record(5) == *edited.run);
    CHECK(*level.record(first.run->level_hash) == *first.run);
}

TEST_CASE("only the latest records are kept under one key") {
    LevelProgress level;
    Win win = win_after(10);
    for (std::uint64_t version = 1; version <= 500; ++version) {
        win.run->level_hash = version;
        REQUIRE(level.add(win));
    }
    REQUIRE(level.records.size() == 32);
    CHECK(level.records.front().level_hash == 469);
    CHECK(level.records.back().level_hash == 500);
}

TEST_CASE("a file with more records than are now kept opens whole and other wins leave them alone") {
    const TempDir dir;
    Progress old;
    SavedRun run = *win_after(10).run;
    for (run.level_hash = 1; run.level_hash <= 100; ++run.level_hash) old.levels[{"random"}].records.push_back(run);
    spill(dir / "progress.json", write_progress(old));
    Saves(dir.path()).add_win({"another"}, win_after(1));
    CHECK(Saves(dir.path()).progress().of({"random"}) == old.of({"random"}));
}

TEST_CASE("a saved run brings back the very state and leaves out what came before a restart") {
    Level level = level_of({"+.s.F......X", "############"});
    const std::vector<Input> inputs = inputs_of("30 jump / 1 restart / 50 right");
    play_through(level, inputs);
    const SavedRun run = saved_run(level, inputs);
    Level resumed = level;
    resumed.restart();
    CHECK(play_through(resumed, run.replay_for(resumed).value().inputs) == 50);
    CHECK(resumed.state() == level.state());
    CHECK_FALSE(run.replay_for(level_of({"+X", "##"})));
}
