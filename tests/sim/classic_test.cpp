#include <sstream>

#include "support/catch.hpp"
#include "support/files.hpp"
#include "trial.hpp"

namespace inkhop::test {

namespace {

struct Recorded {
    Level level;
    std::vector<Input> inputs;
};

std::vector<std::filesystem::path> recorded_results(std::string_view extension) {
    return files_below(source_dir() / "tests/data/conformance", extension);
}

/// The level and inputs beside a result, under the rule set that their folder is named for.
Recorded recorded_beside(std::filesystem::path result) {
    const std::string rules = result.parent_path().filename().string();
    Level level = level_of({"rules: " + rules, slurp(result.replace_extension(".txt"))});
    return {level, read_replay(slurp(result.replace_extension(".replay"))).replay.value().inputs};
}

/// Takes one row of `tick,left,top,vx,vy,ground` and compares it with the hero.
bool matches_next_row(std::istream& rows, const Level& level) {
    int tick = 0;
    Vec2f corner;
    Vec2f velocity;
    bool ground = false;
    char comma = 0;
    rows >> tick >> comma >> corner.x >> comma >> corner.y >> comma >> velocity.x >> comma >> velocity.y >> comma >>
        ground;
    return rows && to_pixels(level.hero_box().corner()) == corner && level.player().on_ground() == ground &&
           level.player().velocity().x == Approx(velocity.x).margin(0.002) &&
           level.player().velocity().y == Approx(velocity.y).margin(0.002);
}

}  // namespace

TEST_CASE("the classic rule sets move as their originals do on every tick") {
    REQUIRE(recorded_results(".csv").size() == 9);
    for (const auto& trace : recorded_results(".csv")) {
        Recorded run = recorded_beside(trace);
        std::istringstream rows(slurp(trace));
        std::string heading;
        rows >> heading;
        for (const Input input : run.inputs) {
            run.level.step(input);
            CAPTURE(trace, run.level.state().tick);
            REQUIRE(matches_next_row(rows, run.level));
        }
    }
}

TEST_CASE("the monsters of the kit kill on the tick that the originals do") {
    REQUIRE(recorded_results(".json").size() == 6);
    for (const auto& result : recorded_results(".json")) {
        Recorded run = recorded_beside(result);
        play_through(run.level, run.inputs);
        const std::string json = slurp(result);
        CHECK(run.level.state().first_death_tick == std::stoi(json.substr(json.find(':') + 1)));
    }
}

TEST_CASE("a monster sets off to the left and waits half a second at each end") {
    Trial trial({"1......", "#..A...", "#.###.."});
    const auto monster = [&] { return trial.movers(MoverKind::monster).at(0); };
    CHECK(to_pixels(monster().box) == Boxf{128, 20, 150, 64});
    trial.until([&] { return monster().moved.x == 0; });
    CHECK(to_pixels(monster().box.left) == Approx(80).margin(1));
    CHECK(trial.until([&] { return monster().facing == Facing::right; }) == 30);
}

TEST_CASE("a monster is where stepping puts it in whatever order ticks are asked for") {
    const Lines lines = {"time: 3600", "1......", "#..A...", "#.###.."};
    const Level in_order = level_of(lines);
    const Level backward = level_of(lines);
    const auto box_on = [](const Level& level, int tick) {
        return level.stage().timetable().monsters.all()[0].mover(tick);
    };
    std::vector<Boxi> boxes = {box_on(in_order, 0).box};
    for (int tick = 1; tick < 5000; ++tick) {
        const Mover monster = box_on(in_order, tick);
        REQUIRE(monster.box == boxes.back().moved(monster.moved));
        boxes.push_back(monster.box);
    }
    for (int tick = 4999; tick >= 0; tick -= 7)
        REQUIRE(box_on(backward, tick).box == boxes[static_cast<std::size_t>(tick)]);
}

TEST_CASE("a monster does not fall and cannot be stomped") {
    Trial trial({"1", ".", ".", "A", ".", "#"});
    trial.until(EventKind::died);
    CHECK_FALSE(trial.saw(EventKind::stomped));
    CHECK(trial.box_of(MoverKind::monster).bottom == 128);
}

TEST_CASE("a gem is a circle worth thirty") {
    const Trial start({"1....", "#....", "..G..", ".....", "....X"});
    const auto score_with_corner_at = [&](int right, int bottom) {
        Trial trial = start;
        trial.level.place_hero({pixels(right - 12), pixels(bottom - 1)});
        return trial.hold(1).state().score;
    };
    CHECK(score_with_corner_at(100 - 9, 80 - 9) == 30);
    CHECK(score_with_corner_at(100 - 10, 80 - 10) == 0);
    CHECK(score_with_corner_at(100 - 13, 80) == 30);
}

TEST_CASE("the exit of the kit takes only a living hero on the ground") {
    CHECK_FALSE(Trial({"1", "X", ".", ".", ".", "#"}).hold(60).level.won());
    CHECK(Trial({"1", ".", ".", "X", "#"}).hold(60).level.won());

    Trial trial({"1.....", "#..XA.", "######"});
    CHECK(Trial(trial).put(150, 64).hold(1).level.won());
    CHECK(Trial(trial).hold(10).put(150, 64).hold(1).state().deaths == 1);
}

TEST_CASE("a level of the kit has two minutes") {
    Trial trial({"1.X", "###"});
    CHECK(trial.hold(7300).state().first_death_tick == 7200);
}

TEST_CASE("under other rules a monster is a walker and a gem is a star") {
    const Level level = level_of({"rules: modern", "1.G.A.X", "#######"});
    CHECK(level.map().tile({2, 0}) == Tile::star);
    CHECK(level.map().tile({4, 0}) == Tile::walker);
    CHECK(level.rules().time_limit_ticks == 0);
}

TEST_CASE("walkers and stars work under the classic rule sets") {
    Trial trial(GENERATE("scribble", "xna", "xna3"), {"..+..", "..s..", ".....", ".....", ".|e|.", "#####", "X...."});
    trial.until(EventKind::stomped);
    CHECK(trial.state().score == 100);
    trial.forget();
    CHECK(Trial(trial).hold(40, "jump").rise() > 1.5F * Trial(trial).hold(40).rise());
}

}  // namespace inkhop::test
