#include "support/catch.hpp"
#include "trial.hpp"

namespace inkhop::test {

namespace {

/// Drops the hero onto the lift below him.
Trial riding(const std::string& rules, const Lines& lines) {
    Trial trial(rules, lines);
    trial.until([&] { return trial.on_ground(); });
    return trial.forget();
}

Lines shaft(int speed) {
    return {"legend: M=lift-vertical(speed=" + std::to_string(speed) + ")",
            "..",
            "+.",
            "MM",
            "..",
            "..",
            "..",
            "..",
            "..",
            "..",
            "##"};
}

}  // namespace

TEST_CASE("a lift is as wide as its run of letters and turns at solids and stops") {
    Trial trial({"+.......", "#..mm.|.", "........"});
    REQUIRE(trial.movers(MoverKind::lift).size() == 1);
    Boxf range = trial.box_of(MoverKind::lift);
    CHECK(range.width() == 96);
    for (int tick = 0; tick < 200; ++tick) range = range.joined_with(trial.hold(1).box_of(MoverKind::lift));
    CHECK(range == Boxf{48, 48, 288, 64});
}

TEST_CASE("a lift carries the hero along its row without slipping") {
    const std::string speed = GENERATE("10", "97", "600");
    Trial trial =
        riding(GENERATE(from_range(mended_rules)), {"legend: m=lift(speed=" + speed + ")", "...+......", "..mmm....."});
    const float offset = trial.x() - trial.box_of(MoverKind::lift).left;
    for (int tick = 0; tick < 400; ++tick) {
        trial.hold(1);
        REQUIRE(trial.x() - trial.box_of(MoverKind::lift).left == offset);
    }
}

TEST_CASE("a lift carries the hero up and down and he never leaves it") {
    Trial trial = riding(GENERATE(from_range(mended_rules)), shaft(GENERATE(10, 97, 600)));
    for (int tick = 0; tick < 500; ++tick) {
        trial.hold(1);
        REQUIRE(trial.y() == trial.box_of(MoverKind::lift).top);
    }
    CHECK_FALSE(trial.saw(EventKind::landed));
}

TEST_CASE("a jump from a rising or a sinking lift has the arc of one from the ground") {
    const std::string rules = GENERATE(from_range(mended_rules));
    const int way = GENERATE(-1, 1);
    Trial rider = riding(rules, shaft(96));
    rider.until([&] { return rider.y() > 5 * rider.tile() && sign_of(rider.hero().footing()->lift_step.y) == way; });
    rider.forget();
    Trial jumper(rules, {"+", "#"});
    for (int tick = 0; tick < 20; ++tick) CHECK(rider.hold(1, "jump").rise() == jumper.hold(1, "jump").rise());
    rider.until(EventKind::landed);
    CHECK(rider.y() == rider.box_of(MoverKind::lift).top);
}

TEST_CASE("a lift lends a jump its speed until the hero steers against it") {
    Trial trial = riding(GENERATE(from_range(mended_rules)), {"+...............", "mm.............."});
    const float offset = trial.x() - trial.box_of(MoverKind::lift).left;
    CHECK(trial.hold(10, "jump").vx() == Approx(tuning::lift_speed).margin(1));
    CHECK(Trial(trial).hold(1, "left").hero().drift() == 0);
    trial.until(EventKind::landed);
    CHECK(trial.x() - trial.box_of(MoverKind::lift).left == Approx(offset).margin(0.5));
}

TEST_CASE("a lift that rises to a ceiling goes on through the hero") {
    Trial trial = riding(GENERATE(from_range(mended_rules)), {"#", ".", ".", "+", "M", ".", "#"});
    trial.until([&] { return trial.stands_on_row(6); });
    CHECK(trial.peak_y() - trial.box().height() == Approx(trial.tile()).margin(2));
}

TEST_CASE("a wall scrapes the hero off a lift") {
    Trial trial = riding(GENERATE(from_range(mended_rules)), {"+..#....", "mm......", "........", "########"});
    trial.until([&] { return trial.stands_on_row(3); });
    CHECK(trial.box().right == 3 * trial.tile());
}

TEST_CASE("a hero pinned between a lift and the side of the map stays in bounds") {
    Trial trial = riding(GENERATE(from_range(mended_rules)), {".+.", ".mm"});
    trial.put(3 * trial.tile() - trial.box().width() / 2, trial.y());
    for (int tick = 0; tick < 200; ++tick) REQUIRE(trial.hold(1).box().right <= 3 * trial.tile());
    CHECK(trial.stands_on_row(1));
}

TEST_CASE("a lift is neither a wall nor a ceiling") {
    Trial trial(GENERATE(from_range(mended_rules)), {".", "M", ".", "+", "#"});
    CHECK(trial.hold(300).stands_on_row(4));
    CHECK(trial.rise() == 0);
}

TEST_CASE("down and jump drops through a lift whichever way it goes") {
    const int way = GENERATE(-1, 1);
    Trial trial = riding(GENERATE(from_range(mended_rules)), shaft(GENERATE(96, 300)));
    trial.until([&] { return trial.y() < 4 * trial.tile() && sign_of(trial.hero().footing()->lift_step.y) == way; });
    trial.hold(1, "down jump").until(EventKind::landed);
    CHECK(trial.stands_on_row(9));
}

TEST_CASE("the hero walks from a ledge onto a lift and off at the far side") {
    Trial trial({".+........", "##mmm...##"});
    trial.play("25 right / 40 / 40 right");
    CHECK(trial.stands_on_row(1));
    CHECK(trial.x() > 8 * 48);
    CHECK_FALSE(trial.saw(EventKind::landed));
}

TEST_CASE("a sinking lift sets the hero down on a platform that it passes") {
    Trial trial = riding("modern", {"+", "M", ".", "-", ".", ".", "#"});
    trial.until([&] { return trial.box_of(MoverKind::lift).top > 4 * 48; });
    CHECK(trial.stands_on_row(3));
}

TEST_CASE("a hero who starts on a lift of any speed rides it") {
    for (int speed = 10; speed <= tuning::fastest_mover; speed += 7) CHECK(Trial(shaft(speed)).on_ground());
}

TEST_CASE("a hero who pushes on a ledge steps onto it as a lift turns level with it") {
    Trial trial = riding(GENERATE(from_range(mended_rules)), {"|..", ".##", "+##", "M##", "###"});
    CHECK(trial.hold(150, "right").stands_on_row(1));
    CHECK(trial.box().right == 3 * trial.tile());
}

TEST_CASE("a lift is landed on at any speed of fall") {
    Lines lines(20, "...");
    lines.insert(lines.begin(), {"gravity: 20000", "max_fall: 4000", "+.."});
    lines.insert(lines.end(), {"mmm", "..."});
    const Trial start(lines);
    for (float y = 48; y < 120; y += 3) CHECK(Trial(start).put(24, y).hold(40).stands_on_row(21));
}

}  // namespace inkhop::test
