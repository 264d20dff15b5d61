#include "support/catch.hpp"
#include "trial.hpp"

namespace inkhop::test {
namespace {

/// Slopes are written `u` and `d` here, to spare the backslashes.
Lines drawn(Lines lines) {
    for (std::string& line : lines) {
        std::replace(line.begin(), line.end(), 'u', '/');
        std::replace(line.begin(), line.end(), 'd', '\\');
    }
    return lines;
}

// Every joint of a slope with a flat, a platform, a wall and another slope.
const Lines hills = drawn({
    "#...................ud...........................#",
    "#.......uuu##d....uu##dd..............uudd.......#",
    "#+...uuu######du########ddd.u--d..uu########du#d.#",
    "##################################################",
});

TEST_CASE("a run of slopes spans one tile of height") {
    Trial trial(drawn({"+uuuu#", "######"}));
    trial.until([&] { return trial.box().right >= 3 * 48; }, "right=0.1");
    CHECK(trial.y() == Approx(24).margin(0.5));
}

TEST_CASE("he goes over every joint both ways at any speed without a hop or a snag") {
    const std::string rules = GENERATE(from_range(mended_rules));
    const std::string tuned = GENERATE("", "max_speed: 20", "max_speed: 1500");
    Lines lines = hills;
    lines.insert(lines.begin(), {tuned, tuned.empty() || rules == "arcade" ? "" : "acceleration: 60000"});
    Trial trial(rules, lines);
    for (const int way : {1, -1}) {
        const auto at_wall = [&] {
            return way > 0 ? trial.box().right == 49 * trial.tile() : trial.box().left == trial.tile();
        };
        for (int tick = 0; !at_wall(); ++tick) {
            const float before = trial.x();
            trial.step({static_cast<std::int8_t>(way * Input::full_tilt)});
            if (trial.on_ground() && (trial.x() - before) * static_cast<float>(way) > 0) continue;
            FAIL(rules << " " << tuned << ": way " << way << ", tick " << tick << ", x " << trial.x() << ", y "
                       << trial.y());
        }
    }
    CHECK_FALSE(trial.saw(EventKind::landed));
}

TEST_CASE("he stands still on a slope and jumps from it as from a flat") {
    Trial trial(drawn({"+u#", "###"}));
    trial.until([&] { return trial.y() < 30; }, "right=0.2");
    const Boxf box = trial.hold(20).box();
    CHECK(trial.hold(120).box() == box);
    CHECK(trial.forget().hold(30, "jump").rise() == Approx(155).margin(1));
}

TEST_CASE("he gains speed going down and keeps it through a jump") {
    Trial trial(drawn({"+.................", "#d................", "##d...............", "###d..............",
                       "####d.............", "##################"}));
    trial.until([&] { return trial.y() > 4.5F * 48; }, "right");
    const float speed = trial.vx();
    CHECK(speed > 600);
    CHECK(trial.hold(20, "right jump").vx() == Approx(speed).margin(25));
}

TEST_CASE("a slope is a wall from its tall side and a ceiling from below") {
    CHECK(Trial(drawn({"+.d.", "####"})).hold(60, "right").box().right == 96);
    Trial under(drawn({".ud.", "....", ".+..", "####"}));
    CHECK(under.hold(30, "jump").peak_y() == 48 + 44);
}

TEST_CASE("a slope that climbs into a ceiling or a wall stops him flush") {
    Trial wedge(drawn({"#####", "+uuu#", "#####"}));
    CHECK(wedge.hold(90, "right").box().top == 48);
    CHECK(wedge.hold(30, "left").stands_on_row(2));
    CHECK(Trial(drawn({"..#", "+u#", "###"})).hold(60, "right").box().right == 96);
}

TEST_CASE("he lands on every pixel of a slope at top speed and does not slide") {
    for (int x = 63; x < 190; ++x) {
        Trial trial(drawn({"+.....", "#.....", "......", "......", "......", "..ud..", "######"}));
        trial.put(static_cast<float>(x), -300).until(EventKind::landed);
        REQUIRE(trial.hold(5).x() == static_cast<float>(x));
        REQUIRE(trial.on_ground());
    }
}

TEST_CASE("a walker follows the ground over slopes and turns at a step") {
    Trial trial(drawn({"+...........", "#...........", "....uu#d....", "#.eu####d..#", "############"}));
    Boxf range = trial.box_of(MoverKind::walker);
    for (int tick = 0; tick < 900; ++tick) {
        const Boxf before = trial.box_of(MoverKind::walker);
        const Boxf now = trial.hold(1).box_of(MoverKind::walker);
        REQUIRE(std::abs(now.bottom - before.bottom) <= std::abs(now.left - before.left) + 0.01F);
        range = range.joined_with(now);
    }
    CHECK(range == Boxf{48, 96 - 30, 11 * 48, 192});
}

}  // namespace
}  // namespace inkhop::test
