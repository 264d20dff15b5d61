#include "support/files.hpp"
#include "support/solving.hpp"

namespace inkhop::test {

TEST_CASE("a flat run is one held button") {
    const Solution solution = solve_within(level_of({"+..............X", "################"}));
    REQUIRE(solution.verdict == Verdict::beatable);
    CHECK(solution.inputs == std::vector(solution.inputs.size(), Input{Input::full_tilt}));
    CHECK(solution.reach.route.size() == solution.inputs.size() + 1);
}

TEST_CASE("two pits take two jumps") {
    const Solution solution = solve_within(level_of({"+....................X", "#####...######...#####"}));
    REQUIRE(solution.verdict == Verdict::beatable);
    CHECK(count_presses(solution.inputs) == 2);
}

TEST_CASE("a gap and a step are beaten under every rule set") {
    for (const std::string_view rules : rule_set_names) {
        CAPTURE(rules);
        beaten(level_of({"rules: " + std::string(rules), "..............", "..............", "............X.",
                         ".+........####", "####..########"}));
    }
}

TEST_CASE("the solver waits for a lift") {
    const Level level = level_of({"+............................X", "###..........mm............###"});
    CHECK(beaten(level).state().deaths == 0);
    CHECK(count_presses(solve_within(level).inputs) <= 2);
}

TEST_CASE("shots that come and go do not end a long wait for a lift") {
    const Level level =
        level_of({"......+.....................X", ".....###....mm............###", "....{###..................###"});
    CHECK(solve_within(level, {}, 20'000).verdict == Verdict::beatable);
}

TEST_CASE("the solver waits for a shot to pass") {
    beaten(level_of({"legend: c=cannon-left(period=100,speed=400)", "....######...", "+...######..X", "###.######.##",
                     "###........C#", "#############"}));
}

TEST_CASE("the solver stomps an enemy for height") {
    const Level end =
        beaten(level_of({"........", ".......X", "......##", "......##", "......##", "+...e.##", "########"}));
    CHECK(end.state().defeated != FlagSet());
}

TEST_CASE("the solver goes the wrong way for a key") {
    beaten(level_of(
        {"##############################", "k...................+...D....X", "##############################"}));
}

TEST_CASE("the solver keeps its one key for the door that leads on") {
    beaten(
        level_of({"##############################", "#X.D.D.+.k...................#", "#D##########################.#",
                  "#............................#", "##############################"}));
}

TEST_CASE("the solver dies when that is the only way back with a key") {
    const Level level = level_of({"###########", "+......D..X", "###.#######", "###.#######", "###.#######",
                                  "###.#######", "###k#######", "###^#######", "###########"});
    CHECK(beaten(level).state().deaths == 1);
}

TEST_CASE("a level without an exit is won by its stars") {
    CHECK(beaten(level_of({"s........", "-.....s..", "...+.....", "#########"})).state().stars == 2);
}

TEST_CASE("a route for every star takes those behind before a one-way drop and passes the exit by") {
    const Level level =
        level_of({"s...................+.s...", "########################.#", "########################.#",
                  "########################.#", "..........................", "..........................",
                  "s....X................s...", "##########################"});
    const Level end = beaten(level, {.all_stars = true});
    CHECK(end.state().stars == 4);
    CHECK(end.state().deaths == 0);
}

TEST_CASE("held inputs change only on multiples of the hold") {
    const Level level =
        level_of({"..........s.......", "........----.....X", "+....e..........##", "########...#######"});
    for (const int hold : {2, 5, 8, 13}) {
        const Solution solution = solve_within(level, {.all_stars = true, .hold_ticks = hold});
        CAPTURE(hold);
        REQUIRE(solution.verdict == Verdict::beatable);
        for (int tick = 0; tick < std::ssize(solution.inputs); ++tick) {
            REQUIRE(solution.inputs[tick] == solution.inputs[tick - tick % hold]);
        }
    }
}

TEST_CASE("the solver goes on from mid-air and from a death") {
    Level level = level_of({"+.........X", "####...####"});
    play(level, "25 right / 6 right jump");
    REQUIRE_FALSE(level.player().on_ground());
    CHECK(beaten(level).state().deaths == 0);

    level.restart();
    while (level.state().status == RunStatus::playing) level.step({Input::full_tilt});
    CHECK(beaten(level).state().deaths == 1);
}

TEST_CASE("a level that is won needs no more inputs") {
    Level level = level_of({"+X.s", "####"});
    play(level, "30 right");
    const Solution solution = solve_within(level, {.all_stars = true});
    CHECK(solution.verdict == Verdict::beatable);
    CHECK(solution.inputs.empty());
}

TEST_CASE("a limit gives the same route or none") {
    const Level level = level_of({slurp(source_dir() / "tests/data/solver/long-run.txt")});
    const Solution full = solve_within(level);
    REQUIRE(full.verdict == Verdict::beatable);
    CHECK(solve_within(level, {.survey = true}, 40'000).inputs == full.inputs);
    const Solution cut = solve_within(level, {}, 100);
    CHECK(cut.verdict == Verdict::unknown);
    CHECK(cut.inputs.empty());
}

TEST_CASE("every example is beaten with every star") {
    const auto paths = files_below(source_dir() / "levels/examples", ".txt");
    REQUIRE_FALSE(paths.empty());
    for (const std::filesystem::path& path : paths) {
        CAPTURE(path);
        const Level level = level_of({slurp(path)});
        beaten(level);
        CHECK(beaten(level, {.all_stars = true}).state().stars == std::ssize(level.stage().stars()));
    }
}

TEST_CASE("he stands and lets a pin land before he steps on it") {
    const Level level = level_of({"abilities: stroke cling", "######################################",
                                  ".............T......T.......T.........", "......T...............................",
                                  "......................................", "......................................",
                                  "......................................", ".+..................................X.",
                                  "#####.............................####", "#####^^^^^^^^^^^^^^^^^^^^^^^^^^^^^####",
                                  "######################################"});
    CHECK(solve_within(level, {}, 8'000).verdict == Verdict::beatable);
}

}  // namespace inkhop::test
