#include "support/catch.hpp"
#include "trial.hpp"

namespace inkhop::test {

TEST_CASE("a spring launches the hero six tiles up whatever he holds") {
    const std::string buttons = GENERATE("", "jump", "down");
    Trial trial(GENERATE(from_range(mended_rules)), {"+!...", "#####"});
    trial.until(EventKind::sprang, "right");
    trial.hold(3, buttons).hold(3).hold(3, buttons).hold(60, "right");
    CHECK(trial.rise() / trial.tile() == Approx(6.25).margin(0.05));
    CHECK(trial.count(EventKind::sprang) == 1);
    CHECK_FALSE(trial.saw(EventKind::jumped));
}

TEST_CASE("a spring peaks at one height however fast it is hit") {
    const Trial start({"+", ".", ".", ".", "!", "#"});
    for (float y = 48; y < 200; y += 7) {
        Trial trial = start;
        trial.put(24, y).until(EventKind::sprang);
        CHECK(trial.forget().hold(30).peak_y() == Approx(5 * 48 - tuning::spring_height_px).margin(1));
    }
}

TEST_CASE("a launch ends a jump and coyote time") {
    Trial jumper({"!", "+", "#"});
    jumper.until(EventKind::sprang, "jump");
    CHECK(jumper.hold(30).peak_y() == Approx(48 - tuning::spring_height_px).margin(1));

    Trial runner({"+!...", "#...."});
    runner.until(EventKind::sprang, "right");
    CHECK_FALSE(runner.hold(5, "jump").saw(EventKind::jumped));
}

TEST_CASE("a spring under a ceiling bumps the hero and he can walk out") {
    const std::string above = GENERATE(".....", "#####");
    Trial trial(GENERATE(from_range(mended_rules)), {"#####", above, "+.!..", "#####"});
    trial.hold(120, "right");
    CHECK(trial.saw(EventKind::bumped_head));
    CHECK(trial.box().right == 5 * trial.tile());
    CHECK(trial.stands_on_row(3));
}

TEST_CASE("a spring sends the hero through a platform and onto it") {
    Trial trial(GENERATE(from_range(mended_rules)), {"--", "..", "..", "..", "..", "+!", "##"});
    trial.until(EventKind::sprang, "right");
    CHECK(trial.hold(90).stands_on_row(0));
}

TEST_CASE("a spring sends the hero into spikes above it") {
    const std::string ceiling = GENERATE("#####", ".....");
    Trial trial({ceiling, ".^^^.", ".....", "+.!..", "#####"});
    trial.until(EventKind::sprang, "right");
    CHECK(trial.hold(10).saw(EventKind::died));
}

TEST_CASE("neither a ladder nor a bottle cuts a launch short") {
    Trial trial({".H", ".H", ".*", "+!", "##"});
    trial.until(EventKind::sprang, "right");
    trial.play("5 up / 2 up jump / 23 up");
    CHECK(trial.hero().has_air_jump());
    CHECK(trial.rise() == Approx(tuning::spring_height_px).margin(1));
}

TEST_CASE("a bottle gives one jump in mid-air") {
    Trial trial(GENERATE(from_range(mended_rules)), {"*", ".", "+", "#"});
    const float one_jump = Trial(trial).hold(30, "jump").rise();
    trial.play("20 jump / 1 / 20 jump / 1 / 1 jump / 10");
    CHECK(trial.count(EventKind::air_jumped) == 1);
    CHECK(trial.rise() > 1.8F * one_jump);
}

TEST_CASE("the jump from a bottle is kept until the hero lands") {
    Trial trial({"+*......", "########"});
    CHECK(trial.hold(40, "right").hero().has_air_jump());
    CHECK(trial.hold(10, "jump").hero().has_air_jump());
    trial.until(EventKind::landed);
    CHECK_FALSE(trial.hero().has_air_jump());
}

TEST_CASE("a bottle is back two seconds later and is left alone by a hero who has one") {
    Trial trial({"+*.*..", "######"});
    trial.until(EventKind::took_bottle, "right");
    CHECK(trial.until([&] { return trial.level.ticks_until_back({1, 0}) == 0; }, "right") == 120);
    CHECK(trial.count(EventKind::took_bottle) == 1);
}

TEST_CASE("a press just before a bottle is spent on it") {
    Trial trial({"+", ".", ".", "*", ".", ".", ".", "#"});
    trial.hold(Trial(trial).until(EventKind::took_bottle) - 2).hold(4, "jump");
    CHECK(trial.saw(EventKind::air_jumped));
}

TEST_CASE("coyote time is used before a bottle") {
    Trial trial({"+*....", "##...."});
    trial.until([&] { return !trial.on_ground(); }, "right");
    CHECK(trial.hold(1, "jump").saw(EventKind::jumped));
    CHECK(trial.hero().has_air_jump());
}

}  // namespace inkhop::test
