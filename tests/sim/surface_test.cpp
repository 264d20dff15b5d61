#include "support/catch.hpp"
#include "trial.hpp"

namespace inkhop::test {

namespace {

/// The surface that acts on a hero who has never steered, with his middle at `x` on that floor.
Surface surface_at(const std::string& floor, float x) {
    return Trial({"+...", floor}).put(x, 48).hero().footing().value().surface;
}

Lines track_of(char floor) {
    return {"..........+...................", std::string(30, floor)};
}

}  // namespace

TEST_CASE("with both feet on ground the surface under the middle acts") {
    CHECK(surface_at("#i>#", 95) == Surface::ice);
    CHECK(surface_at("#i>#", 97) == Surface::belt_right);
    CHECK(surface_at("#-<#", 95) == Surface::plain);
}

TEST_CASE("with one foot on ground that foot holds the hero and its surface acts") {
    CHECK(surface_at("#i.#", 110) == Surface::ice);
    CHECK(surface_at("#.<#", 82) == Surface::belt_left);
}

TEST_CASE("on an exact boundary the surface last steered toward acts or else plain ground") {
    CHECK(surface_at("#i>#", 96) == Surface::plain);
    const Trial start({"+...", "#i>#"});
    CHECK(Trial(start).play("1 left / 30").put(96, 48).hero().footing()->surface == Surface::ice);
    CHECK(Trial(start).play("1 right / 30").put(96, 48).hero().footing()->surface == Surface::belt_right);
}

TEST_CASE("ice is slow to speed up on and to stop on and has the same top speed") {
    const std::string rules = GENERATE(from_range(mended_rules));
    Trial ice(rules, track_of('i'));
    Trial ground(rules, track_of('#'));
    CHECK(ice.hold(5, "right").vx() < ground.hold(5, "right").vx() / 2);
    CHECK(ice.hold(40, "right").vx() == ground.hold(40, "right").vx());
    const float let_go_at = ice.x();
    ice.until([&] { return ice.vx() == 0; });
    CHECK(ice.x() - let_go_at >= ice.tile());
}

TEST_CASE("hopping does not cancel a slide") {
    Trial slider(GENERATE(from_range(mended_rules)), track_of('i'));
    Trial hopper = slider.hold(40, "right");
    CHECK(hopper.play("1 jump / 99").x() == slider.hold(100).x());
    CHECK(hopper.saw(EventKind::jumped));
}

TEST_CASE("a slide ends on plain ground") {
    Trial trial({"+.........", "iiii######"});
    trial.until([&] { return trial.x() > 4 * 48; }, "right");
    CHECK(trial.hold(30).x() < 4 * 48 + 16);
}

TEST_CASE("a belt carries the hero and he can walk against it") {
    const Trial start(GENERATE(from_range(mended_rules)), track_of('>'));
    CHECK(Trial(start).hold(60).x() == start.x() + tuning::belt_speed);
    CHECK(Trial(start).hold(60, "left").x() < start.x() - start.tile());
    CHECK(Trial(start).hold(30, "right").vx() == start.level.rules().max_speed + tuning::belt_speed);
}

TEST_CASE("stepping or landing on a belt never throws the hero") {
    const std::string rules = GENERATE(from_range(mended_rules));
    Trial walker(rules, {"+...................", "##>>>##>#>#<<#######"});
    for (int tick = 0; tick < 150; ++tick) {
        CHECK(walker.hold(1, "right").vx() <= walker.level.rules().max_speed + tuning::belt_speed);
    }
    Trial hopper(rules, track_of('>'));
    for (int hop = 0; hop < 4; ++hop) CHECK(hopper.play("1 jump / 59").vx() == tuning::belt_speed);
}

TEST_CASE("a jump keeps the speed of a belt until the hero lands or steers against it") {
    Trial trial(GENERATE(from_range(mended_rules)), {"+.........", ">#########"});
    CHECK(trial.hold(20, "jump").vx() == tuning::belt_speed);
    CHECK(Trial(trial).hold(1, "right").hero().drift() == tuning::belt_speed);
    CHECK(Trial(trial).hold(1, "left").hero().drift() == 0);
    trial.until(EventKind::landed);
    CHECK(trial.hold(1).vx() == 0);
}

TEST_CASE("a belt holds the hero flush against a wall and he can walk or jump away") {
    Trial trial(GENERATE(from_range(mended_rules)), {"...#", "...#", ".+.#", ">>>#"});
    CHECK(trial.hold(90).box().right == 3 * trial.tile());
    CHECK(trial.vx() == 0);
    CHECK(Trial(trial).hold(10, "left").x() < trial.x() - 8);
    CHECK(Trial(trial).hold(10, "jump").rise() > trial.tile());
}

TEST_CASE("a belt carries the hero under a low roof even if he jumps") {
    Trial trial(GENERATE(from_range(mended_rules)), {".####.....", "+.........", ">>>>>>>>>>"});
    const float start_x = trial.x();
    trial.hold(30);
    for (int hop = 0; hop < 10; ++hop) trial.play("2 jump / 4");
    CHECK(trial.x() == start_x + 1.5F * tuning::belt_speed);
    CHECK(trial.saw(EventKind::bumped_head));
}

TEST_CASE("a belt sets the hero down on ice as his middle crosses") {
    Trial trial({"+...", ">>ii"});
    CHECK(trial.play("1 right / 120").x() == Approx(97).margin(1));
    CHECK(trial.hero().sliding());
}

TEST_CASE("belts that face each other keep the hero where they meet") {
    CHECK(Trial({"+...", ">><<"}).play("1 right / 200").x() == Approx(96).margin(2));
}

TEST_CASE("a cloud fades half a second after it is stood on and is back two seconds later") {
    Trial trial(GENERATE(from_range(mended_rules)), {"+", ".", "~", "#"});
    trial.until(EventKind::cloud_touched);
    CHECK(trial.until([&] { return !trial.on_ground(); }) == 30);
    CHECK(trial.hero().coyote_ticks() == 6);
    CHECK(trial.until([&] { return trial.level.terrain()({0, 2}) == Collision::platform; }) == 120);
    CHECK(trial.stands_on_row(3));
}

TEST_CASE("a cloud fades even if the hero has left it and not if he only passed through") {
    CHECK(Trial({"+..", "~##"}).hold(30, "right").level.terrain()({0, 1}) == Collision::passable);
    CHECK(Trial({"+~.", "###"}).hold(30, "right").level.ticks_until_back({1, 0}) == 0);
}

}  // namespace inkhop::test
