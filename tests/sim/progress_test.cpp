#include "support/catch.hpp"
#include "trial.hpp"

namespace inkhop::test {

TEST_CASE("stars score once and are kept after a death") {
    Trial trial({"+sS^X", "#####"});
    trial.until(EventKind::respawned, "right");
    trial.until(EventKind::died, "right");
    CHECK(trial.state().score == 1100);
    CHECK(trial.state().stars == 2);
    CHECK(trial.level.is_taken({1, 0}));
}

TEST_CASE("thousands of stars are told apart and a copy keeps its own") {
    Trial trial({"+" + std::string(3000, 's') + "X", std::string(3002, '#')});
    const Trial earlier = trial.hold(1500, "right");
    trial.hold(900, "right");
    CHECK(trial.state().stars == earlier.state().stars + 100);
    for (int column = 1; column <= 3000; ++column) {
        REQUIRE(trial.level.is_taken({column, 0}) == (column <= trial.state().stars));
        REQUIRE(earlier.level.is_taken({column, 0}) == (column <= earlier.state().stars));
    }
}

TEST_CASE("a door is solid without a key") {
    Trial trial({"+.D.k", "#####"});
    CHECK(trial.hold(60, "right").box().right == 96);
    CHECK(trial.count(EventKind::door_locked) == 1);
}

TEST_CASE("a key opens one door with all the cells joined to it") {
    Trial trial({"..DD.D", "+kD..D", "######"});
    CHECK(trial.hold(90, "right").box().right == 240);
    CHECK(trial.state().keys.total() == 0);
    CHECK(trial.count(EventKind::opened_door) == 1);
    CHECK(trial.level.is_taken({3, 0}));
}

TEST_CASE("a door opens from above and from below") {
    CHECK(Trial({"+", "k", "D", ".", "#"}).hold(60).stands_on_row(4));
    CHECK(Trial({"D", "k", "+", "#"}).hold(20, "jump").saw(EventKind::opened_door));
}

TEST_CASE("keys and opened doors are kept after a death") {
    Trial trial({"+kkD^", "#####"});
    trial.until(EventKind::respawned, "right");
    CHECK(trial.state().keys.total() == 1);
    CHECK(trial.level.is_taken({3, 0}));
}

TEST_CASE("the frame of an open door still stops enemies and shots") {
    Trial trial({"+kD..e..{", "#########"});
    trial.until(EventKind::opened_door, "right");
    CHECK_FALSE(trial.hold(600).saw(EventKind::died));
}

TEST_CASE("the hero is back at the last checkpoint touched within half a second of a death") {
    Trial trial(GENERATE(from_range(mended_rules)), {"^F.F.+", "######"});
    trial.until(EventKind::died, "left");
    CHECK(trial.until(EventKind::respawned) < 30);
    CHECK(trial.x() == 1.5F * trial.tile());
    CHECK(trial.vx() == 0);
    CHECK(trial.count(EventKind::reached_checkpoint) == 2);
}

TEST_CASE("a checkpoint counts once the middle of the hero is in its cell") {
    const Trial start({"+F.", "###"});
    CHECK_FALSE(Trial(start).put(47, 48).hold(1).saw(EventKind::reached_checkpoint));
    CHECK(Trial(start).put(49, 48).hold(30).count(EventKind::reached_checkpoint) == 1);
}

TEST_CASE("a death puts enemies and lifts and shots and clouds and bottles back but not the clock") {
    Trial trial({"+...m...", "*.......", "f|.....{", "........", "~.......", "^.......", "########"});
    const int first_life = trial.until(EventKind::died) + 1;
    REQUIRE(trial.saw(EventKind::stomped));
    REQUIRE(trial.saw(EventKind::cloud_touched));
    const Player first_end = trial.hero();
    trial.until(EventKind::respawned);
    CHECK(trial.state().patrol_tick == 0);
    CHECK(trial.forget().until(EventKind::died) == first_life);
    CHECK(trial.hero() == first_end);
    CHECK(trial.saw(EventKind::took_bottle));
    CHECK(trial.state().tick == 2 * first_life + tuning::dying_ticks);
    CHECK(trial.state().first_death_tick == first_life);
}

TEST_CASE("a press just before a respawn jumps and one held since the death does not") {
    Trial trial({"+.^", "###"});
    trial.until(EventKind::died, "right");
    CHECK(Trial(trial).hold(tuning::dying_ticks - 2).hold(5, "jump").saw(EventKind::jumped));
    CHECK_FALSE(Trial(trial).hold(60, "jump").saw(EventKind::jumped));
}

TEST_CASE("a checkpoint or a key or the exit counts on the tick of a death") {
    const auto touching_spikes_and = [](const std::string& thing) {
        return Trial({"+" + thing + "..", "#^..", "...X"}).put(72, 84).hold(1);
    };
    const Trial checkpoint = touching_spikes_and("F");
    CHECK(checkpoint.state().deaths == 1);
    CHECK(checkpoint.state().respawn_cell == Cell{1, 0});
    const Trial key = touching_spikes_and("k");
    CHECK(key.state().deaths == 1);
    CHECK(key.state().keys.total() == 1);
    const Trial exit = touching_spikes_and("X");
    CHECK(exit.state().deaths == 0);
    CHECK(exit.level.won());
}

TEST_CASE("any exit wins and then time stands still") {
    Trial trial({"X.+.X", "#####"});
    trial.until(EventKind::won, GENERATE("left", "right"));
    const LevelState at_the_win = trial.state();
    CHECK(trial.hold(10, "left jump").state() == at_the_win);
}

TEST_CASE("a level without an exit is won by every star and one with neither is a playground") {
    Trial trial({"+s.S", "####"});
    trial.until(EventKind::won, "right");
    CHECK(trial.state().stars == 2);
    CHECK_FALSE(Trial({"X+s", "###"}).hold(60, "right").level.won());
    CHECK_FALSE(Trial({"+..", "###"}).hold(60, "right").level.won());
}

TEST_CASE("restart resets everything") {
    const Lines lines = {"time: 60", "+skDF*^X", "########"};
    Trial trial(lines);
    trial.until(EventKind::respawned, "right");
    CHECK(trial.hold(1, "restart").state() == level_of(lines).state());
}

TEST_CASE("running out of time is a death that restarts the level") {
    Trial trial({"time: 2", "X+sF.", "#####"});
    trial.until(EventKind::died, "right");
    CHECK(trial.state().tick == 120);
    trial.until(EventKind::respawned);
    CHECK(trial.x() == 72);
    CHECK(trial.state().score == 0);
    CHECK(trial.state().deaths == 1);
    CHECK(trial.state().time_left_ticks == 120);
}

TEST_CASE("each whole second left is worth five points") {
    CHECK(Trial({"time: 10", "+X", "##"}).hold(30, "right").state().score == 45);
    CHECK(Trial({"+X", "##"}).hold(30, "right").state().score == 0);
}

TEST_CASE("the nearest sign shows while the hero is near it") {
    Trial trial({"+...?.?.....", "############"});
    CHECK_FALSE(trial.level.sign_in_reach());
    CHECK(trial.put(250, 48).level.sign_in_reach() == Cell{4, 0});
    CHECK(trial.put(280, 48).level.sign_in_reach() == Cell{6, 0});
    CHECK_FALSE(trial.put(500, 48).level.sign_in_reach());
}

}  // namespace inkhop::test
