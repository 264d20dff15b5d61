#include "support/catch.hpp"
#include "trial.hpp"

namespace inkhop::test {

namespace {

// clang-format off
const Lines two_floors = {".....",
                          "##H##",
                          "..H..",
                          "..H..",
                          "+.H..",
                          "#####"};
// clang-format on

/// Holding the ladder of `two_floors`, a tile above the lower floor.
Trial half_way_up(const std::string& rules) {
    Trial trial(rules, two_floors);
    trial.put(2.5F * trial.tile(), trial.y());
    trial.until([&] { return trial.y() <= 4 * trial.tile(); }, "up");
    return trial.forget();
}

}  // namespace

TEST_CASE("a ladder is walked past unless up is held") {
    Trial trial(GENERATE(from_range(mended_rules)), two_floors);
    CHECK_FALSE(Trial(trial).hold(60, "right").saw(EventKind::grabbed_ladder));
    CHECK_FALSE(Trial(trial).hold(60, "right down").saw(EventKind::grabbed_ladder));
    CHECK(Trial(trial).hold(60, "right up").saw(EventKind::grabbed_ladder));
}

TEST_CASE("a climber goes through a floor both ways from wherever he can reach the ladder") {
    const Trial start(GENERATE(from_range(mended_rules)), two_floors);
    const float reach = start.tile() / 2 + 7;
    for (float offset = -reach; offset <= reach; ++offset) {
        CAPTURE(offset);
        const float x = 2.5F * start.tile() + offset;
        Trial trial = start;
        CHECK(trial.put(x, start.y()).hold(100, "up").stands_on_row(1));
        CHECK_FALSE(trial.hero().climbing());
        CHECK(trial.put(x, trial.y()).hold(100, "down").stands_on_row(5));
        CHECK_FALSE(trial.hero().climbing());
    }
}

TEST_CASE("the top of a ladder is a platform") {
    const std::string rules = GENERATE(from_range(mended_rules));
    CHECK(Trial(rules, {"+....", "##H##", "..H..", "#####"}).hold(60, "right").stands_on_row(1));
    CHECK(Trial(rules, {"+", ".", "H", "H", "#"}).hold(60).hold(10, "up").stands_on_row(2));
}

TEST_CASE("a climber hangs still and climbs at one speed both ways") {
    const Trial start = half_way_up(GENERATE(from_range(mended_rules)));
    CHECK(Trial(start).hold(60).y() == start.y());
    CHECK(Trial(start).hold(10, "up").y() == start.y() - tuning::climb_speed / 6);
    CHECK(Trial(start).hold(10, "down").y() == start.y() + tuning::climb_speed / 6);
}

TEST_CASE("jump lets go of a ladder and down with jump drops off it") {
    const Trial start = half_way_up(GENERATE(from_range(mended_rules)));
    Trial jumper = Trial(start).hold(10, "up jump");
    CHECK_FALSE(jumper.hero().climbing());
    CHECK(jumper.rise() > start.tile());
    CHECK(jumper.hold(3, "up jump").hero().climbing());

    Trial dropper = Trial(start).play("1 down jump / 40");
    CHECK(dropper.rise() == 0);
    CHECK(dropper.stands_on_row(5));
}

TEST_CASE("stepping off the side of a ladder gives coyote time") {
    const std::string side = GENERATE("left", "right");
    Trial trial = half_way_up(GENERATE(from_range(mended_rules)));
    trial.until([&] { return !trial.hero().climbing(); }, side);
    CHECK(Trial(trial).play("5 / 1 jump").saw(EventKind::jumped));
    CHECK_FALSE(Trial(trial).play("6 / 1 jump").saw(EventKind::jumped));
    CHECK(trial.hold(40).stands_on_row(5));
}

TEST_CASE("up or down grabs a ladder in mid-air") {
    Trial trial(GENERATE(from_range(mended_rules)), two_floors);
    trial.put(2.5F * trial.tile(), trial.y()).hold(6, "jump").hold(1, GENERATE("up", "down"));
    const float y = trial.y();
    CHECK(trial.hold(30).y() == y);
}

TEST_CASE("a press from before the grab does not throw the hero off") {
    Trial trial("modern", two_floors);
    trial.put(120, trial.y()).play("5 jump / 1 / 2 jump / 5 up jump");
    CHECK(trial.hero().climbing());
}

TEST_CASE("a climber falls off the end of a hanging ladder") {
    Trial trial(GENERATE(from_range(mended_rules)), {"+", "H", "H", ".", ".", ".", "#"});
    trial.until(EventKind::landed, "down");
    CHECK(trial.stands_on_row(6));
}

TEST_CASE("a climber stops at a ceiling and at a platform under the ladder") {
    Trial trial(GENERATE(from_range(mended_rules)), {"##", ".H", ".H", "+H", "--"});
    trial.put(1.5F * trial.tile(), trial.y());
    CHECK(trial.hold(90, "up").box().top == trial.tile());
    CHECK(trial.hold(90, "down").stands_on_row(4));
}

TEST_CASE("a climber who steers at a side passage one tile high gets in from above and from below") {
    const Trial start(GENERATE(from_range(mended_rules)), {"+###", "H###", "H###", "H...", "H###", "H###", "####"});
    for (float lower = 0; lower < 3; lower += 0.5F) {
        Trial from_above = Trial(start).hold(5, "down");
        CHECK(from_above.put(start.x(), from_above.y() + lower).hold(120, "down right").stands_on_row(4));
        Trial from_below = Trial(start).play("150 down / 5 up");
        CHECK(from_below.put(start.x(), from_below.y() + lower).hold(120, "up right").stands_on_row(4));
    }
}

TEST_CASE("a wall of ladders is crossed sideways") {
    Trial trial({".HHHH", "+HHHH", "#####"});
    trial.until(EventKind::grabbed_ladder, "right up");
    CHECK(trial.play("10 up / 90 right").box().right == 240);
    CHECK(trial.hero().climbing());
}

TEST_CASE("a climber steps down onto a lift") {
    Trial trial({"legend: m=lift(speed=10)", ".+..", ".H..", ".H..", "mmm.", "....", "...."});
    CHECK(trial.put(72, 47).hold(5).hold(1, "down").put(72, 50).hold(60, "down").stands_on_row(3));
}

TEST_CASE("a ladder is in reach where up would climb and not from its top") {
    const auto in_reach = [](const Trial& trial) { return trial.hero().up_steers(trial.level.stage()); };
    Trial trial(two_floors);
    CHECK_FALSE(in_reach(trial));
    CHECK(in_reach(trial.put(120, 240)));
    CHECK_FALSE(in_reach(trial.put(120, 48)));
}

}  // namespace inkhop::test
