#include "support/catch.hpp"
#include "trial.hpp"

namespace inkhop::test {
namespace {

constexpr int shaft_rows = 24;

/// A shaft with the hero at its foot.
Trial shaft(const std::string& rules, int width, char wall = '#') {
    Lines lines(shaft_rows, wall + std::string(static_cast<std::size_t>(width), '.') + wall);
    lines.back()[1] = '+';
    lines.emplace_back(lines.back().size(), '#');
    lines.insert(lines.begin(), "abilities: cling");
    return {rules, lines};
}

/// Kicks whenever he can, and then steers for the other wall or back to the same one. Returns the tiles that he rose.
float tiles_climbed(Trial trial, bool changes_walls) {
    std::string way = "left";
    trial.hold(10, way).hold(20, way + " jump");
    for (int tick = 0; tick < 1500 && trial.y() > 0; ++tick) {
        const bool kicks = trial.hero().state().ink.wall.grace_ticks > 0 && !trial.hero().jump_held();
        const int kicks_before = trial.count(EventKind::kicked_off);
        trial.hold(1, kicks ? way + " jump" : way);
        if (trial.count(EventKind::kicked_off) > kicks_before && changes_walls) way = way == "left" ? "right" : "left";
    }
    return trial.rise() / trial.tile();
}

TEST_CASE("falling against a wall that he pushes on he drips down it") {
    Trial trial = shaft(GENERATE(from_range(mended_rules)), 3);
    trial.put(1.5F * trial.tile(), 100).hold(20, "left");
    CHECK(trial.hero().mode() == Mode::clinging);
    CHECK(trial.vy() == 160);
    CHECK(trial.hold(20).vy() > 160);
}

TEST_CASE("he cannot cling to wax or ice or the edge of the map or without the ability") {
    for (const char wall : {'w', 'i'})
        CHECK_FALSE(shaft("modern", 3, wall).put(72, 100).hold(30, "left").saw(EventKind::clung));
    CHECK_FALSE(shaft("modern", 3, '.').put(24, 100).hold(30, "left").saw(EventKind::clung));
    CHECK_FALSE(Trial({"#+", "#.", "#.", "#.", "#.", "##"}).hold(20, "left").saw(EventKind::clung));
}

TEST_CASE("a kick works up to five ticks after leaving the wall") {
    for (int late = 1; late <= 8; ++late) {
        Trial trial = shaft("modern", 4);
        trial.put(72, 100).hold(20, "left").hold(late - 1, "right").hold(1, "right jump");
        CAPTURE(late);
        CHECK(trial.saw(EventKind::kicked_off) == (late <= 5));
    }
}

TEST_CASE("he climbs a shaft up to four tiles wide and not a wider one or a single wall") {
    const std::string rules = GENERATE(from_range(mended_rules));
    for (int width = 1; width <= 6; ++width) {
        CAPTURE(rules, width);
        CHECK((tiles_climbed(shaft(rules, width), true) >= shaft_rows - 1) == (width <= 4));
    }
    CHECK(tiles_climbed(shaft(rules, 12), false) < 7);
}

TEST_CASE("clinging does not bring the stroke back") {
    Trial trial({"abilities: stroke cling", "+.#", "..#", "..#", "..#", "..#", "..#", "###"});
    trial.play("1 right ink / 10 / 1 down jump / 20 right");
    CHECK(trial.hero().mode() == Mode::clinging);
    CHECK(trial.hero().stroke_spent());
}

TEST_CASE("a press just above the floor is a jump from the floor") {
    Trial trial = shaft("modern", 3);
    trial.put(72, 1000).until([&] { return trial.y() > shaft_rows * 48 - 8; }, "left");
    trial.hold(8, "left jump");
    CHECK(trial.saw(EventKind::jumped));
    CHECK_FALSE(trial.saw(EventKind::kicked_off));
}

}  // namespace
}  // namespace inkhop::test
