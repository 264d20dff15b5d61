#include "support/solving.hpp"

namespace inkhop::test {
namespace {

Reach reach_of(const std::vector<std::string>& lines) {
    Reach reach = solve_within(level_of(lines), {.survey = true}).reach;
    REQUIRE(reach.surveyed);
    return reach;
}

}  // namespace

TEST_CASE("a survey lists where the hero stood and passed") {
    const Reach reach = reach_of({"######", "...#.#", "+.X#.#", "######"});
    CHECK(reach.stood == std::vector<Cell>{{0, 2}, {1, 2}});
    CHECK(reach.passed == std::vector<Cell>{{0, 1}, {1, 1}, {2, 1}, {0, 2}, {1, 2}, {2, 2}});
}

TEST_CASE("a survey lists the stars and keys and exits that it did not reach") {
    const Reach reach = reach_of({"################", "s.^^^.sk.+.X#kX#", "################"});
    CHECK(reach.unreached_stars == std::vector<Cell>{{0, 1}});
    CHECK(reach.unreached_keys == std::vector<Cell>{{13, 1}});
    CHECK(reach.unreached_exits == std::vector<Cell>{{14, 1}});
}

TEST_CASE("a survey goes behind doors and along lifts that the route does not need") {
    const Reach reach = reach_of({"..................######", "s.................#..+.X", "##....mm......###.#.####",
                                  "..............###.D...k#", "..............##########"});
    CHECK(reach.unreached_stars.empty());
    CHECK(reach.unreached_keys.empty());
}

TEST_CASE("a level that is impossible is surveyed too") {
    const Solution solution = solve_within(level_of({"#######", "+.s#sX#", "#######"}), {.survey = true});
    CHECK(solution.verdict == Verdict::impossible);
    CHECK(solution.reach.unreached_stars == std::vector<Cell>{{4, 1}});
    CHECK(solution.reach.unreached_exits == std::vector<Cell>{{5, 1}});
}

TEST_CASE("a survey that is cut short accuses nothing") {
    const Solution solution = solve_within(level_of({"s.............+.X", "#################"}), {.survey = true}, 30);
    CHECK(solution.verdict == Verdict::beatable);
    CHECK_FALSE(solution.reach.surveyed);
    CHECK(solution.reach.unreached_stars.empty());
}

}  // namespace inkhop::test
