#include "support/catch.hpp"
#include "trial.hpp"

namespace inkhop::test {

namespace {

const Lines open_ground = {"...", ".+.", "###"};
const Lines high_ledge = {"+.........", "##........", "..........", "..........", "..........",
                          "..........", "..........", "..........", "..........", "##########"};

float rise_of_press(const std::string& rules, int ticks) {
    return Trial(rules, open_ground).hold(20).forget().hold(ticks, "jump").hold(60).rise();
}

bool climbs_wall(int tiles) {
    Lines lines(static_cast<std::size_t>(tiles), "...###");
    lines.back()[0] = '+';
    lines.emplace_back("######");
    const Trial start(lines);
    for (int run_up = 0; run_up < 30; ++run_up) {
        if (Trial(start).hold(run_up, "right").hold(60, "right jump").stands_on_row(0)) return true;
    }
    return false;
}

/// On how many ticks a press carries a running hero over a gap that wide.
int ticks_that_clear_gap(std::size_t tiles) {
    Trial runner({"+.......", "######" + std::string(tiles, '.') + "########"});
    int window = 0;
    for (int tick = 0; tick < 80; ++tick, runner.hold(1, "right")) {
        Trial jumper = runner;
        jumper.hold(50, "right jump");
        if (jumper.stands_on_row(1) && jumper.x() > 7 * 48) ++window;
    }
    return window;
}

/// Whether a tap on the tick that is `early` before the first on which he could jump makes him jump then.
bool early_press_jumps(const Trial& airborne, int early) {
    const int to_land = Trial(airborne).until(EventKind::landed);
    Trial trial = airborne;
    return trial.hold(to_land - early).forget().hold(1, "jump").hold(early).saw(EventKind::jumped);
}

}  // namespace

TEST_CASE("a full jump rises as high as each rule set says") {
    CHECK(rise_of_press("modern", 40) == Approx(155).margin(2));
    CHECK(rise_of_press("arcade", 40) == Approx(100).margin(2));
    CHECK(rise_of_press("scribble", 40) == 155);
    CHECK(rise_of_press("xna", 40) == 135);
    CHECK(rise_of_press("xna3", 40) == 155);
}

TEST_CASE("a full jump climbs three tiles and not four") {
    CHECK(climbs_wall(3));
    CHECK_FALSE(climbs_wall(4));
}

TEST_CASE("a running jump clears four tiles with ease and five barely and never six") {
    CHECK(ticks_that_clear_gap(4) == Approx(14).margin(1));
    CHECK(ticks_that_clear_gap(5) == Approx(4).margin(1));
    CHECK(ticks_that_clear_gap(6) == 0);
}

TEST_CASE("a tap of five ticks rises less than two tiles") {
    CHECK(rise_of_press("modern", 5) < 96);
}

TEST_CASE("holding jump longer never jumps lower") {
    for (int ticks = 1; ticks < 30; ++ticks)
        CHECK(rise_of_press("modern", ticks + 1) >= rise_of_press("modern", ticks));
}

TEST_CASE("an arcade jump has one height") {
    CHECK(rise_of_press("arcade", 1) == rise_of_press("arcade", 40));
}

TEST_CASE("a press jumps on the six ticks after a ledge and no later") {
    Trial runner(GENERATE(from_range(mended_rules)), high_ledge);
    runner.until([&] { return !runner.on_ground(); }, "right");
    for (int late = 1; late <= 10; ++late) {
        CAPTURE(late);
        CHECK(Trial(runner).hold(late - 1, "right").hold(1, "right jump").saw(EventKind::jumped) == (late <= 6));
    }
}

TEST_CASE("coyote time never gives a second jump") {
    Trial runner(GENERATE(from_range(mended_rules)), high_ledge);
    runner.until([&] { return runner.box().left > 2 * runner.tile() - 20; }, "right");
    for (int wait = 0; wait < 8; ++wait) {
        Trial trial = runner;
        trial.hold(wait, "right").play("1 right jump / 1 right / 1 right jump / 1 right / 1 right jump");
        CHECK(trial.count(EventKind::jumped) == 1);
    }
}

TEST_CASE("a press lives for seven ticks however the hero came to be in the air") {
    const std::string rules = GENERATE(from_range(mended_rules));
    const auto after = [&](EventKind kind, const std::string& buttons, const Lines& lines) {
        Trial trial(rules, lines);
        trial.until(kind, buttons);
        return trial;
    };
    const std::vector<Trial> airborne = {
        after(EventKind::jumped, "jump", open_ground).hold(10, "jump"),
        Trial(rules, high_ledge).hold(34, "right"),
        after(EventKind::dropped_through, "down jump", {"+", "-", ".", ".", "#"}),
        after(EventKind::sprang, "right", {"+!....", "######"}).hold(30, "right"),
        after(EventKind::stomped, "", {"..+..", ".....", ".|e|.", "#####"}),
        after(EventKind::grabbed_ladder, "right up", {"+H...", "#####"}).play("10 up / 1 jump / 1"),
    };
    for (std::size_t way = 0; way < airborne.size(); ++way) {
        for (int early = 1; early <= 9; ++early) {
            CAPTURE(rules, way, early);
            CHECK(early_press_jumps(airborne[way], early) == (early <= 6));
        }
    }
}

TEST_CASE("a buffered press that was let go gives a tap") {
    Trial trial({"+", ".", ".", "#"});
    trial.hold(Trial(trial).until(EventKind::landed) - 3).play("1 jump / 2").forget().hold(40);
    CHECK(trial.rise() == rise_of_press("modern", 1));
}

TEST_CASE("holding jump never repeats it") {
    const std::string rules = GENERATE("modern", "arcade", "scribble", "xna", "xna3");
    CHECK(Trial(rules, open_ground).hold(20).hold(200, "jump").count(EventKind::jumped) == 1);
}

TEST_CASE("a head that clips a corner by up to eight pixels is slid round it") {
    const Trial start(GENERATE(from_range(mended_rules)), {"..#..", ".....", "+....", "#####"});
    const float side = GENERATE(-1.0F, 1.0F);
    const float clear_x = 2.5F * start.tile() + side * (start.tile() + start.box().width()) / 2;
    for (const float clip : {0.25F, 1.0F, 4.0F, 8.0F, 8.25F, 12.0F}) {
        Trial trial = start;
        trial.put(clear_x - side * clip, start.y()).hold(20, "jump");
        CAPTURE(side, clip);
        CHECK(trial.saw(EventKind::bumped_head) == (clip > 8));
        CHECK(trial.x() == (clip > 8 ? clear_x - side * clip : clear_x));
    }
}

TEST_CASE("a head bump ends the jump flush with the ceiling") {
    Trial trial(GENERATE(from_range(mended_rules)), {"###", "...", ".+.", "###"});
    trial.until(EventKind::bumped_head, "jump");
    CHECK(trial.box().top == trial.tile());
    CHECK(trial.vy() == 0);
    CHECK(trial.hold(1, "jump").vy() > 0);
}

TEST_CASE("max_fall limits falling only") {
    Trial trial({"max_fall: 100", "+", "#"});
    CHECK(trial.hold(40, "jump").rise() == rise_of_press("modern", 40));
    CHECK(trial.vy() == 100);
}

TEST_CASE("the forgiving windows follow their overrides") {
    Lines lines = high_ledge;
    lines.insert(lines.begin(), {"coyote_ticks: 0", "buffer_ticks: 2"});
    Trial trial(lines);
    trial.until([&] { return !trial.on_ground(); }, "right");
    CHECK_FALSE(Trial(trial).hold(1, "jump").saw(EventKind::jumped));
    CHECK(early_press_jumps(trial, 1));
    CHECK_FALSE(early_press_jumps(trial, 2));
}

}  // namespace inkhop::test
