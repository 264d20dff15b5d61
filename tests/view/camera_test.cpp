#include <cmath>

#include "studio.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

/// Standing on a shelf in the middle of a level that is far larger than the screen.
Watched on_a_shelf() {
    std::vector<std::string> rows = field(200, 80, 0);
    rows[77][0] = '.';
    rows[30].replace(40, 100, 100, '#');
    rows[29][100] = '+';
    rows[27].replace(99, 3, "---");
    Watched watched(level_of(rows));
    watched.play("30");
    return watched;
}

}  // namespace

TEST_CASE("the camera shows fifteen rows under every rule set") {
    for (const std::string_view rules : rule_set_names) {
        const Watched watched(level_of({"rules: " + std::string(rules), "....", ".+.X", "####"}));
        CHECK(watched.camera().visible().height() / watched.level.rules().tile_px.y == Approx(15));
    }
}

TEST_CASE("screen and world positions convert both ways") {
    const Camera camera{{500, 300}, 1.5F, {1280, 720}};
    CHECK(camera.to_screen(Vec2f{500, 300}) == Vec2f{640, 360});
    CHECK(camera.to_screen(Vec2f{510, 280}) == Vec2f{655, 330});
    CHECK(camera.to_world({655, 330}) == Vec2f{510, 280});
}

TEST_CASE("a small level is centred wherever the hero goes") {
    Watched watched(level_of(field(10, 6, 1)));
    watched.play("40 right jump");
    CHECK(watched.camera().centre == Vec2f{5 * 48, 3 * 48});
}

TEST_CASE("the camera stays inside a large level") {
    Watched watched(level_of(field(40, 20, 1)));
    const Boxf world = to_pixels(watched.level.stage().bounds());
    for (const Input& input : inputs_of("30 left / 400 right / 30 jump")) {
        watched.step(input);
        const Boxf view = watched.camera().visible();
        REQUIRE(view.clipped_to(world.grown(0.01F, 0.01F)) == view);
    }
    CHECK(watched.camera().visible().right == Approx(world.right));
}

TEST_CASE("the camera shows a pit that is near, and the desk below it") {
    const auto tiles_shown_below = [](std::size_t pit_column) {
        std::vector<std::string> rows(30, std::string(40, '.'));
        rows[21] = "+" + std::string(38, '.') + "X";
        for (std::size_t row = 22; row < rows.size(); ++row)
            rows[row] = std::string(40, '#').replace(pit_column, 1, ".");
        return Watched(level_of(rows)).camera().visible().bottom / 48 - 30;
    };
    CHECK(tiles_shown_below(5) == Approx(0.6).margin(0.01));
    CHECK(tiles_shown_below(30) < -1);
}

TEST_CASE("the camera looks ahead of a running hero") {
    Watched watched = on_a_shelf();
    watched.play("120 right");
    CHECK(watched.camera().centre.x > hero_feet(watched.level).x + 48);
    watched.play("240 left");
    CHECK(watched.camera().centre.x < hero_feet(watched.level).x - 48);
}

TEST_CASE("the camera does not bob with a jump but rises to higher ground") {
    Watched watched = on_a_shelf();
    watched.play("60 right");
    const float height = watched.camera().centre.y;
    for (const Input& input : inputs_of("25 jump / 40")) {
        watched.step(input);
        REQUIRE(watched.camera().centre.y == Approx(height).margin(0.1));
    }
    Watched climber = on_a_shelf();
    climber.play("25 jump / 150");
    CHECK(climber.camera().centre.y == Approx(height - 3 * 48).margin(1));
}

TEST_CASE("a long fall keeps the hero and over five rows below him in view") {
    Watched watched = on_a_shelf();
    for (const Input& input : inputs_of("600 right")) {
        watched.step(input);
        const Boxf view = watched.camera().visible();
        const Vec2f feet = hero_feet(watched.level);
        REQUIRE(view.contains(feet));
        REQUIRE(view.bottom >= std::min(feet.y + 5.5F * 48, 80.0F * 48) - 1);
    }
    CHECK(hero_feet(watched.level).y == 78 * 48);
}

TEST_CASE("at a steady run the camera moves evenly at any frame rate") {
    for (const double hertz : {59.94, 60.0, 75.0, 144.0}) {
        Watched watched = on_a_shelf();
        watched.play("160 left");
        const Input left = inputs_of("1 left").front();
        const double step = watched.level.player().velocity().x / hertz;
        int ticks = 0;
        float last = watched.camera(0).centre.x;
        for (int frame = 1; frame < 60; ++frame) {
            const double time = frame * 60 / hertz;
            for (; ticks < static_cast<int>(time); ++ticks) watched.step(left);
            const float now = watched.camera(static_cast<float>(time - ticks)).centre.x;
            REQUIRE(now - last == Approx(step).margin(0.02));
            last = now;
        }
    }
}

TEST_CASE("the first frame after a respawn shows no place in between") {
    std::vector<std::string> rows = field(120, 15, 30);
    rows[12][70] = '^';
    Watched watched(level_of(rows));
    const Camera start = watched.camera();
    watched.play_until(EventKind::respawned, "right");
    for (const float alpha : {0.0F, 0.5F, 1.0F}) {
        CHECK(watched.camera(alpha).centre == start.centre);
        CHECK(watched.view.hero().feet(alpha) == hero_feet(watched.level));
    }
}

TEST_CASE("going back to a far state is a cut") {
    Watched watched = on_a_shelf();
    const LevelState earlier = watched.level.state();
    const Camera then = watched.camera();
    watched.play("200 right");
    watched.level.restore(earlier);
    watched.view.advance(watched.level, {});
    CHECK(watched.camera(0).centre.x == then.centre.x);
    CHECK(watched.view.hero().feet(0) == hero_feet(watched.level));
}

TEST_CASE("a reload leaves the camera where it was and shows the change") {
    std::vector<std::string> rows = field(120, 15, 30);
    Watched watched(level_of(rows));
    watched.play("60 right / 90");
    const Camera before = watched.camera();
    const Image old_picture = watched.picture();

    rows[4][38] = '#';
    Level changed = level_of(rows);
    changed.continue_from(watched.level);
    watched.level = changed;
    watched.view.reload(watched.level);
    const Boxf block = before.to_screen(to_pixels(changed.stage().grid().box_of(Cell{38, 4})));
    CHECK(difference(old_picture, watched.picture()).contains((block.centre() / 2).as<int>()));
    watched.step();
    CHECK(watched.camera().centre.x == Approx(before.centre.x).margin(0.1));
}

TEST_CASE("a death shakes the screen unless motion is reduced") {
    const Level level = level_of({"......", ".+.^..", "######"});
    for (const Motion motion : {Motion::full, Motion::reduced}) {
        Watched watched(level, motion);
        const Vec2f still = watched.camera().centre;
        watched.play_until(EventKind::died, "right");
        CHECK((watched.camera().centre != still) == (motion == Motion::full));
        watched.play("60");
        CHECK(watched.camera().centre == still);
    }
}
