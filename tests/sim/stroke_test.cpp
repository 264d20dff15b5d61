#include "support/catch.hpp"
#include "support/random_play.hpp"
#include "trial.hpp"

namespace inkhop::test {
namespace {

Trial with_stroke(Lines lines, const std::string& rules = "modern") {
    lines.insert(lines.begin(), "abilities: stroke");
    return {rules, lines};
}

const Lines open_floor = {"+...................", "####################"};

/// Jumps, strokes at the top of the jump, and stops when the stroke has ended.
Trial& jump_and_stroke(Trial& trial, const std::string& way = "") {
    trial.hold(2, way + " jump").until([&] { return trial.vy() >= 0; }, way + " jump");
    return trial.hold(1, way + " ink").hold(9, way);
}

TEST_CASE("a stroke darts three tiles level in ten ticks and leaves him on its line") {
    Trial trial = with_stroke(open_floor, GENERATE(from_range(mended_rules)));
    const float start = trial.x();
    jump_and_stroke(trial);
    const float height = trial.y();
    CHECK(trial.x() - start == 3 * trial.tile());
    CHECK(trial.rise() == Approx(trial.tile() - height).margin(2));
    CHECK(trial.hero().mode() == Mode::on_foot);
    CHECK(trial.vx() == 0);
    CHECK(trial.until([&] { return !trial.on_ground(); }) == tuning::wet_line_ticks);
    CHECK(trial.y() == Approx(height).margin(2));
}

TEST_CASE("steering on through a stroke leaves him at running speed") {
    CHECK(with_stroke(open_floor).play("1 right ink / 9 right").vx() == top_speed(rules_of(RuleSet::modern)));
}

TEST_CASE("without the ability the ink button changes nothing at all") {
    CHECK(Trial(open_floor).play("5 right ink / 5 ink").state().hash() ==
          Trial(open_floor).play("5 right / 5").state().hash());
}

TEST_CASE("a jump and a stroke and a jump climb six tiles") {
    Trial trial = with_stroke(open_floor);
    jump_and_stroke(trial).hold(30, "jump");
    CHECK(trial.rise() > 6 * 48);
    CHECK(trial.rise() < 7 * 48);
}

TEST_CASE("no amount of pressing lets him fly") {
    for (const char* floor : {"##########", "wwwwwwwwww"}) {
        for (int seed = 0; seed < 20; ++seed) {
            Trial trial({"abilities: stroke cling", "+.........", floor});
            Random random(static_cast<std::uint64_t>(seed));
            for (const Input input : random_inputs(random, 600)) trial.step(input);
            CHECK(trial.rise() < 7 * 48);
        }
    }
}

TEST_CASE("the stroke comes back on real ground and not on wax or his own line") {
    Trial plain = with_stroke(open_floor);
    CHECK(jump_and_stroke(plain).hold(20).hero().stroke_spent());
    CHECK(plain.hold(1, "ink").count(EventKind::stroked) == 1);
    CHECK_FALSE(plain.hold(120).hero().stroke_spent());
    CHECK(with_stroke({"+.......", "#wwwwwww"}).play("1 ink / 150").hero().stroke_spent());
}

TEST_CASE("the stroke comes back from a ladder and a line and a stomp and a spring and a bottle") {
    const auto [thing, buttons] =
        GENERATE(table<char, std::string>({{'H', "up"}, {'=', "ink"}, {'!', ""}, {'*', ""}, {'v', ""}}));
    Trial trial =
        with_stroke({"+......", "#......", "...|...", std::string("X..") + thing + "...", "...|...", "wwwwwww"});
    trial.play("1 ink / 12 / 1 down jump");
    REQUIRE(trial.hero().stroke_spent());
    CAPTURE(thing);
    trial.until([&] { return !trial.hero().stroke_spent() || trial.stands_on_row(5); }, buttons);
    CHECK_FALSE(trial.hero().stroke_spent());
}

TEST_CASE("strokes on the ground are 24 ticks apart and an early press waits") {
    Trial trial = with_stroke(open_floor);
    trial.play("1 ink / 19");
    CHECK(20 + trial.until(EventKind::stroked, "ink") == tuning::stroke_rest_ticks + 1);
}

TEST_CASE("a new stroke dries the last") {
    Trial trial = with_stroke(open_floor);
    CHECK(trial.play("1 ink / 30 / 1 ink / 10").movers(MoverKind::wet_line).size() == 1);
    CHECK(trial.box_of(MoverKind::wet_line).left > 3 * 48);
}

TEST_CASE("a wall or the edge of the map ends a stroke with a foothold") {
    const std::string row = GENERATE("..#.", "..");
    Trial trial = with_stroke({row, row, row, row, "+" + row.substr(1), std::string(row.size(), '#')});
    jump_and_stroke(trial, "right");
    CHECK(trial.box().right == 96);
    CHECK(trial.hero().footing().value().surface == Surface::wet_ink);
}

TEST_CASE("a stroke slips round a corner that it clips by eight pixels and no more") {
    const auto passes = [](float feet) {
        Trial trial = with_stroke({"+.....", "......", "..#...", "......", "......", "######"});
        return trial.put(60, feet).play("1 right ink / 9").x() > 150;
    };
    CHECK(passes(96 + 8));
    CHECK_FALSE(passes(96 + 9));
    CHECK(passes(144 + 44 - 8));
    CHECK_FALSE(passes(144 + 44 - 9));
}

TEST_CASE("a stroke goes under a ceiling one tile high") {
    Trial trial = with_stroke({".#####", "+.....", "######"}, GENERATE(from_range(mended_rules)));
    CHECK(trial.play("1 ink / 9").x() == 3.5F * trial.tile());
}

TEST_CASE("a jump out of a stroke keeps most of its speed until he steers against it") {
    Trial trial = with_stroke({"+" + std::string(40, '.'), std::string(41, '#')});
    trial.play("1 right ink jump / 14 right jump");
    REQUIRE(trial.saw(EventKind::jumped));
    CHECK(trial.vx() == Approx(648).margin(1));
    CHECK(Trial(trial).hold(15, "jump").vx() == Approx(648).margin(1));
    CHECK(Trial(trial).hold(12, "left jump").vx() < 0);

    trial.until(EventKind::landed, "right");
    CHECK(Trial(trial).hold(3, "right jump").vx() > 600);
    CHECK(trial.until([&] { return trial.vx() <= 320; }, "right") == Approx(26).margin(4));
}

TEST_CASE("a stroke tears the whole sheet of tissue and nothing else does") {
    const Lines lines = {"..t.t", "..t.t", "+.t.t", "#####"};
    CHECK(with_stroke(lines).hold(60, "right").box().right == 96);
    Trial trial = with_stroke(lines);
    trial.play("1 ink / 9");
    CHECK(trial.count(EventKind::tore_tissue) == 1);
    CHECK(trial.level.is_torn({2, 0}));
    CHECK_FALSE(trial.level.is_torn({4, 2}));
}

TEST_CASE("a stroke beats some enemies from the side and is killed by the rest") {
    const auto [thing, wins] =
        GENERATE(table<char, bool>({{'e', true}, {'f', true}, {'h', true}, {'z', true}, {'C', false}, {'^', false}}));
    Trial trial = with_stroke({std::string("+.") + thing + "...", "######"});
    trial.play("1 ink / 9");
    CAPTURE(thing);
    CHECK(trial.saw(EventKind::struck_enemy) == wins);
    CHECK(trial.saw(EventKind::died) != wins);
}

TEST_CASE("a stroke takes every thing that it passes") {
    CHECK(with_stroke({"+sks..", "######"}).play("1 ink / 9").state().stars == 2);
}

TEST_CASE("a stroke into a slope runs on up it") {
    Trial trial = with_stroke({"......///###", "+..///######", "############"});
    trial.play("1 right ink / 8 right");
    CHECK(trial.hero().mode() == Mode::on_foot);
    CHECK(trial.y() < 96);
    CHECK(trial.vx() > 500);
    trial.until([&] { return !trial.on_ground() || trial.stands_on_row(0); }, "right");
    CHECK(trial.stands_on_row(0));
}

TEST_CASE("a stroke passes a ladder and can begin on one") {
    Trial trial = with_stroke({"..H....", "..H....", "+.H....", "#######"});
    CHECK(Trial(trial).play("1 ink / 9 up").x() == 3.5F * 48);
    trial.put(120, 144).play("20 up / 1 right ink / 9");
    CHECK(trial.x() == 120 + 144);
    CHECK(trial.on_ground());
}

TEST_CASE("a stroke along a rising lift is not left behind by it") {
    Trial trial = with_stroke({".....", ".....", ".....", "+....", "MMMMM", "....."});
    trial.play("10 / 1 ink / 30");
    CHECK(trial.y() == trial.box_of(MoverKind::lift).top);
}

TEST_CASE("a stroke into a hole goes on from the other with a line of its own") {
    Trial trial = with_stroke({"....Q.....", "..........", "+Q........", "##########"});
    trial.play("1 ink / 30");
    CHECK(trial.stands_on_row(1));
    CHECK(trial.x() > 6 * 48);
    CHECK(trial.box_of(MoverKind::wet_line).left >= 4 * 48);
}

TEST_CASE("until he is steered he faces the exit") {
    CHECK(with_stroke({"X......+......", "##############"}).play("1 ink / 9").x() == 4.5F * 48);
}

}  // namespace
}  // namespace inkhop::test
