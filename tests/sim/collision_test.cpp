#include "support/catch.hpp"
#include "trial.hpp"

namespace inkhop::test {

TEST_CASE("a flat floor is walked at an even speed both ways") {
    const std::string rules = GENERATE(from_range(mended_rules));
    const std::string tilt = GENERATE("0.5", "1");
    const Trial start(rules, {std::string(101, '.') + "+" + std::string(101, '.'), std::string(203, '#')});
    Trial left = Trial(start).hold(40, "left=" + tilt);
    Trial right = Trial(start).hold(40, "right=" + tilt);
    const Input go_left = held("left=" + tilt);
    const Input go_right = held("right=" + tilt);
    const float stride = to_pixels(per_tick(right.vx()));
    bool even = true;
    while (even && right.x() - start.x() < 100 * start.tile()) {
        const float expected = right.x() - start.x() + stride;
        even = right.step(go_right).x() == start.x() + expected && left.step(go_left).x() == start.x() - expected;
    }
    CHECK(even);
    CHECK(right.stands_on_row(1));
    CHECK(left.stands_on_row(1));
}

TEST_CASE("the hero runs at the top speed of his rule set and stops when the stick is let go") {
    const Lines track = {"+...........", "############"};
    CHECK(Trial("modern", track).hold(30, "right").vx() == 320);
    CHECK(Trial("modern", track).play("30 right / 20").vx() == 0);
    CHECK(Trial("arcade", track).hold(1, "right").vx() == 200);
    CHECK(Trial("arcade", track).hold(1, "right=0.5").vx() == 100);
    CHECK(Trial("arcade", track).play("30 right / 1").vx() == 0);
}

TEST_CASE("landing on a flat floor never changes x") {
    const std::string rules = GENERATE(from_range(mended_rules));
    const Trial over_floor(rules, {"air_drag: 0.58", "....+....", ".........", ".........", "#########"});
    const Trial over_nothing(rules, {"air_drag: 0.58", "....+....", ".", ".", ".", ".", ".", ".", ".", ".", "."});
    for (float x = 190; x < 240; ++x) {
        const float landed = Trial(over_floor).put(x, 48).hold(34, "left").x();
        CHECK(landed == Trial(over_nothing).put(x, 48).hold(34, "left").x());
    }
}

TEST_CASE("a landing at top speed on any pixel of a ledge holds and never shifts the hero") {
    Lines lines(14, ".....");
    lines.front() = "..+..";
    lines.back() = GENERATE("..#..", "..-..");
    const Trial start(GENERATE(from_range(mended_rules)), lines);
    const float reach = (start.tile() + start.box().width()) / 2;
    for (float offset = -reach; offset <= reach; ++offset) {
        Trial trial = start;
        trial.put(start.x() + offset, start.y()).hold(70);
        CAPTURE(offset);
        CHECK(trial.stands_on_row(13) == (offset > -reach && offset < reach));
        CHECK(trial.x() == start.x() + offset);
    }
}

TEST_CASE("a platform holds at every speed of fall") {
    const std::string rules = GENERATE("modern", "arcade", "xna");
    for (int speed = 100; speed <= 4000; speed += 50) {
        Lines lines(24, ".");
        lines.insert(lines.begin(), {"gravity: 20000", "max_fall: " + std::to_string(speed), "+"});
        lines.emplace_back("-");
        Trial trial(rules, lines);
        trial.until(EventKind::landed);
        CHECK(trial.y() == 25 * trial.level.rules().tile_px.y);
    }
}

TEST_CASE("pushing on a flat wall never changes the height of a jump") {
    const std::string toward = GENERATE("left", "right");
    Trial pushing(GENERATE(from_range(mended_rules)), {"#.#", "#.#", "#.#", "#.#", "#.#", "#+#", "###"});
    Trial free = pushing.hold(10, toward);
    for (int tick = 0; tick < 60; ++tick) CHECK(pushing.hold(1, toward + " jump").y() == free.hold(1, "jump").y());
}

TEST_CASE("a blocked hero ends flush with the wall and loses that speed") {
    Trial trial(GENERATE(from_range(mended_rules)), {"+..#", "####"});
    CHECK(trial.hold(60, "right").box().right == 3 * trial.tile());
    CHECK(trial.vx() == 0);
}

TEST_CASE("the sides of the map are solid at every height") {
    Trial trial({".+.", "###"});
    CHECK(trial.play("30 left / 15 left jump").box().left == 0);
    CHECK(trial.y() < 0);
}

TEST_CASE("the hero walks through a corridor one tile high and drops into a shaft one tile wide") {
    const std::string rules = GENERATE(from_range(mended_rules));
    CHECK(Trial(rules, {"..###..", "+......", "#####.#", "#####.#", "#######"}).hold(150, "right").stands_on_row(4));
    CHECK(Trial(rules, {"..###..", "......+", "#.#####", "#.#####", "#######"}).hold(150, "left").stands_on_row(4));
}

TEST_CASE("a hero who falls pushing on a wall finds an opening one tile high") {
    const Trial start(GENERATE(from_range(mended_rules)),
                      {"+##", ".##", ".##", ".##", ".##", ".##", "...", ".##", ".##", "###"});
    for (float y = 40; y < 80; y += 0.5F) {
        CAPTURE(y);
        CHECK(Trial(start).put(start.x(), y).hold(90, "right").stands_on_row(7));
    }
}

TEST_CASE("a jump up a wall is not cut short by an opening one tile high") {
    const Trial start(GENERATE(from_range(mended_rules)), {".##", ".##", ".##", "...", "+##", "###"});
    CHECK(Trial(start).play("10 right / 30 right jump").rise() == Trial(start).hold(30, "jump").rise());
}

TEST_CASE("a platform is neither a wall nor a ceiling") {
    const std::string rules = GENERATE(from_range(mended_rules));
    const Trial among(rules, {"-----", "+---.", "#####"});
    const Trial in_the_open(rules, {".....", "+....", "#####"});
    CHECK(Trial(among).hold(40, "right").x() == Trial(in_the_open).hold(40, "right").x());
    CHECK(Trial(among).hold(30, "jump").rise() == Trial(in_the_open).hold(30, "jump").rise());
    CHECK(Trial(among).hold(70, "jump").stands_on_row(0));
}

TEST_CASE("down and jump drops through one platform and spends the press") {
    Trial trial(GENERATE(from_range(mended_rules)), {"+", "-", "-", "#"});
    SECTION("held") {
        trial.hold(60, "down jump");
    }
    SECTION("with no coyote time") {
        trial.play("1 down jump / 1 / 1 jump / 60");
    }
    CHECK(trial.stands_on_row(2));
    CHECK_FALSE(trial.saw(EventKind::jumped));
}

TEST_CASE("down and jump is a jump while either foot is on a solid") {
    const std::string floor = GENERATE("#-", "-#");
    Trial trial({"+.", floor});
    CHECK(trial.put(GENERATE(40.0F, 56.0F), 48).hold(1).hold(1, "down jump").saw(EventKind::jumped));
}

TEST_CASE("the hero dies when the top of his box reaches the bottom of the map") {
    Trial trial({"+", "."});
    trial.until([&] { return trial.box().top >= 96; });
    CHECK(trial.state().first_death_tick == trial.state().tick);
}

}  // namespace inkhop::test
