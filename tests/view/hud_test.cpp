#include "inkhop/view/interface/hero_marks.hpp"
#include "inkhop/view/world/overlays.hpp"
#include "studio.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

template <typename Drawing>
Boxi painted_by(const Drawing& drawing) {
    const Image picture = shared_studio().picture([&] { drawing(shared_studio().canvas); });
    return difference(picture, Image(picture.size(), bare));
}

Image hud_of(const Level& level, HudOptions options = {}) {
    return shared_studio().picture([&] { draw_hud(shared_studio().canvas, level, options); });
}

}  // namespace

TEST_CASE("the HUD shows each thing that is collected") {
    for (const std::string thing : {"s", "S", "k"}) {
        Level level = level_of({"......", "+" + thing + "..sX", "######"});
        const Image before = hud_of(level);
        play(level, "12 right");
        CHECK(difference(before, hud_of(level)).clipped_to({0, 0, 320, 360}).width() > 0);
    }
}

TEST_CASE("the clock runs on the HUD only when asked for or under a time limit") {
    const auto changes_in_two_seconds = [](const std::string& header, HudOptions options) {
        Level level = level_of({header, "...", "+.X", "###"});
        const Image before = hud_of(level, options);
        play(level, "120");
        return !difference(before, hud_of(level, options)).empty();
    };
    CHECK_FALSE(changes_in_two_seconds("name: a", {}));
    CHECK(changes_in_two_seconds("name: a", {.timer = true}));
    CHECK(changes_in_two_seconds("time: 30", {}));
}

TEST_CASE("the fullest HUD keeps to the top of the screen") {
    Level level = level_of({"time: 500", "..............", "+kSSSSSSSss..X", "##############"});
    play(level, "60 right");
    CHECK(painted_by([&](Canvas& canvas) { draw_hud(canvas, level, {.timer = true}); }).bottom * 2 <= hud_bottom);
}

TEST_CASE("a bubble stays on screen whatever its text and place") {
    for (const std::string& text : {std::string("Hi"), std::string(900, 'W'), std::string("Привет \xff 世界 {} %s")}) {
        for (const Vec2f tip : {Vec2f{5, 600}, Vec2f{1275, 600}, Vec2f{640, 10}, Vec2f{640, 230}}) {
            const Boxi painted = painted_by([&](Canvas& canvas) { draw_bubble(canvas, text, tip); });
            REQUIRE_FALSE(painted.empty());
            CHECK(painted.clipped_to({2, 2, 638, 358}) == painted);
        }
    }
}

TEST_CASE("a bubble shows the end of a text of 400 characters and stays on screen") {
    Studio upright({400, 640});
    Studio& studio = GENERATE(true, false) ? shared_studio() : upright;
    for (const std::string word : {"W", "WWWWWWW ", "hop "}) {
        std::string text;
        while (text.size() < 400) text += word;
        text.resize(399);
        for (const float height : {10.0F, 330.0F, 600.0F}) {
            const auto ending_in = [&](char last) {
                return studio.picture([&] { draw_bubble(studio.canvas, text + last, {200, height}); });
            };
            CAPTURE(word, height);
            const Image picture = ending_in('1');
            CHECK_FALSE(difference(picture, ending_in('7')).empty());
            const Boxi painted = difference(picture, Image(picture.size(), bare));
            CHECK(painted.clipped_to(picture.bounds().grown(-2, -2)) == painted);
        }
    }
}

TEST_CASE("the marker is over a hero who is above the screen and nowhere else") {
    const auto painted = [](Vec2f corner) {
        return painted_by([&](Canvas& canvas) {
            draw_hero_marker(canvas, Boxf::at(corner, {30, 44}), Art::hero_idle, false);
        });
    };
    CHECK(painted({785, 0}).empty());
    CHECK(painted({785, -44}).centre().x == Approx(400).margin(2));
    CHECK(painted({785, -900}) == painted({785, -44}));
}

TEST_CASE("the restart ring fills clockwise") {
    const auto ring = [](float progress) {
        return shared_studio().picture([&] {
            draw_restart_ring(shared_studio().canvas, {590, 390, 610, 410}, progress);
        });
    };
    const Vec2i right{323, 200};
    const Vec2i left{277, 200};
    CHECK(ring(0.1F).at(right) == colours::paper);
    CHECK(ring(0.5F).at(right) == colours::red);
    CHECK(ring(0.5F).at(left) == colours::paper);
    CHECK(ring(0.9F).at(left) == colours::red);
}

TEST_CASE("a wipe hides everything half way and nothing at either end") {
    for (const Motion motion : {Motion::full, Motion::reduced}) {
        const auto holes_at = [&](float progress) {
            return holes_in(shared_studio().picture([&] { draw_wipe(shared_studio().canvas, progress, motion); }));
        };
        CHECK(holes_at(0) == 640 * 360);
        CHECK(holes_at(0.5F) < 640 * 360);
        CHECK(holes_at(1) == 0);
        CHECK(holes_at(2) == 640 * 360);
    }
}

TEST_CASE("a trail joins near points and breaks at a leap") {
    const Camera camera{{640, 360}, 1, {1280, 720}};
    const std::vector<Vec2f> points{{100, 100}, {200, 100}, {900, 500}};
    const Boxi painted = painted_by([&](Canvas& canvas) { draw_trail(canvas, camera, points, colours::red); });
    CHECK(painted.left == 50);
    CHECK(painted.right == Approx(100).margin(3));
}

TEST_CASE("the reach overlay marks the cells that it is given") {
    const Camera camera{{640, 360}, 1, {1280, 720}};
    const auto painted = [&](const ReachPicture& reach) {
        return painted_by([&](Canvas& canvas) { draw_reach(canvas, camera, rules_of(RuleSet::modern).grid(), reach); });
    };
    CHECK(painted({.passed = {{2, 3}, {3, 3}}}) == Boxi{48, 72, 96, 96});
    CHECK(painted({.stood_on = {{2, 4}}}).contains({60, 96}));
    CHECK(painted({.unreached = {{10, 5}}}).contains({252, 132}));
}
