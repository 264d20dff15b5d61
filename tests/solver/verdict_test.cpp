#include "support/solving.hpp"

namespace inkhop::test {
namespace {

std::string refutation_of(const std::vector<std::string>& lines, const SolveOptions& options = {}) {
    const Solution solution = solve_within(level_of(lines), options, 100'000);
    return solution.verdict == Verdict::impossible ? solution.reason : std::string(name_of(solution.verdict));
}

std::vector<std::string> gap_of(std::size_t columns) {
    return {"+..." + std::string(columns, '.') + "..X", "####" + std::string(columns, '.') + "###"};
}

std::vector<std::string> cliff_of(std::size_t rows) {
    std::vector<std::string> lines(rows + 2, ".....#");
    lines.front() = ".....X";
    lines[rows] = "+....#";
    lines.back() = "######";
    return lines;
}

/// Only spikes are in the way, and no proof counts the low roof over them.
Level spiked_tunnel() {
    return level_of({"############", "+....^^^...X", "############"});
}

}  // namespace

TEST_CASE("a proof names what is in the way") {
    CHECK(refutation_of({"+..", "###"}) == "there is no exit and there are no stars");
    CHECK(refutation_of({"...###", "+..#X#", "######"}) == "the exit is walled off");
    CHECK(refutation_of({"#######", "+..D.kX", "#######"}) == "the exit is behind a door for which no key can be had");
    CHECK(refutation_of({"#######", "+kD.D.X", "#######"}) == "the exit is behind a door for which no key can be had");
    CHECK(refutation_of(cliff_of(4)) == "the exit is higher than the hero can get");
    CHECK(refutation_of(gap_of(7)) == "the exit is farther than the hero can jump");
    CHECK(refutation_of({"...###", "+.X#s#", "######"}, {.all_stars = true}) == "a star is walled off");
    CHECK(refutation_of({"...###", "+.s#s#", "######"}) == "a star is walled off");
}

TEST_CASE("the highest and the longest jump are found") {
    CHECK(refutation_of(cliff_of(3)) == "beatable");
    CHECK(refutation_of(gap_of(5)) == "beatable");
}

TEST_CASE("spikes and the clock are proved to be in the way only when they are") {
    const auto spikes_of = [](std::size_t columns) {
        return refutation_of({"+..." + std::string(columns, '^') + "..X", std::string(columns + 7, '#')});
    };
    CHECK(spikes_of(3) == "beatable");
    CHECK(spikes_of(8) == "the exit is beyond spikes that are too wide to jump");
    const auto run_within = [](const std::string& seconds) {
        return refutation_of({"time: " + seconds, "+" + std::string(36, '.') + "X", std::string(38, '#')});
    };
    CHECK(run_within("2").starts_with("the time limit of 2 s is too short"));
    CHECK(run_within("6") == "beatable");
}

TEST_CASE("a proof follows the overrides") {
    std::vector<std::string> lines = cliff_of(6);
    lines.insert(lines.begin(), "jump_speed: 8000");
    CHECK(refutation_of(lines) == "beatable");
    lines = gap_of(4);
    lines.insert(lines.begin(), "max_speed: 100");
    CHECK(refutation_of(lines) == "the exit is farther than the hero can jump");
}

TEST_CASE("a checkpoint that only his head can touch is still a way up") {
    const Level level =
        level_of({"......", ".....X", "....##", "....##", "...F##", "...-##", "....##", "....##", "^.+.##", "######"});
    CHECK(beaten(level).state().deaths == 1);
}

TEST_CASE("a walled exit is proved out of reach under the classic rules") {
    for (const char* rules : {"rules: xna", "rules: xna3", "rules: scribble"}) {
        CAPTURE(rules);
        CHECK(refutation_of({rules, "##########", "#....###.#", "#....###.#", "#.+..###X#", "##########"}) ==
              "the exit is walled off");
    }
}

TEST_CASE("a search that fails proves nothing and says where it came closest") {
    const Solution solution = solve_within(spiked_tunnel());
    CHECK(solution.verdict == Verdict::unknown);
    CHECK(solution.reason == "the moves worth trying ran out");
    CHECK(solution.closest == Cell{5, 1});
}

TEST_CASE("an unknown verdict says what ran out") {
    const Level level = spiked_tunnel();
    const std::atomic<bool> stopped = true;
    CHECK(solve_within(level, {}, 5).reason == "the limit of 5 states ran out");
    CHECK(solve(level, {.limits = {.budget = Seconds(0)}}).reason == "the budget of 0 s ran out");
    CHECK(solve(level, {.limits = {.memory_bytes = 0}}).reason == "the 0 MB of memory ran out");
    CHECK(solve(level, {.limits = {.cancelled = &stopped}}).reason == "the search was stopped");
}

TEST_CASE("a star from which there is no way back is not traded for a win") {
    const Level level = level_of({"X.+....", "#####.#", "#####.#", "#####.#", "#####.#", "#####s#", "#######"});
    CHECK(solve_within(level).verdict == Verdict::beatable);
    CHECK(solve_within(level, {.all_stars = true}).verdict == Verdict::unknown);
}

TEST_CASE("a search for every star names those that it missed") {
    const Level level = level_of({"############", "s.^^^..+.s.X", "############"});
    const Solution solution = solve_within(level, {.all_stars = true});
    CHECK(solution.verdict == Verdict::unknown);
    CHECK(solution.reach.unreached_stars == std::vector<Cell>{{0, 1}});
}

}  // namespace inkhop::test
