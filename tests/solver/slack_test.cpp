#include "support/solving.hpp"

namespace inkhop::test {
namespace {

Level with_gap(std::size_t columns) {
    return level_of(
        {".+........" + std::string(columns, '.') + ".......X", "##########" + std::string(columns, '.') + "########"});
}

Level with_spikes(std::size_t columns) {
    return level_of({".+........" + std::string(columns, '^') + ".......X", std::string(columns + 18, '#')});
}

PressSlack tightest_of(const Level& level, int least = 0) {
    const Solution solution = solve_within(level, {.least_slack = least});
    REQUIRE(solution.verdict == Verdict::beatable);
    return solution.slack.value().tightest.value();
}

/// Whether a hero who has run right until now wins by one jump, of any height and with any wait before he runs on.
bool one_jump_wins(const Level& from) {
    for (const int held : {60, 10, 4}) {
        for (const int wait : {0, 4, 8, 16}) {
            for (const int tilt : {0, -Input::full_tilt}) {
                Level level = from;
                for (int tick = 0; tick < 240 && level.state().status == RunStatus::playing; ++tick)
                    level.step(
                        {.tilt = static_cast<std::int8_t>(tick < wait ? tilt : Input::full_tilt), .jump = tick < held});
                if (level.won()) return true;
            }
        }
    }
    return false;
}

/// The longest run of ticks on which that jump can be made.
int slack_by_trying_every_tick(Level level) {
    int longest = 0;
    for (int run = 0; level.state().status == RunStatus::playing; level.step({Input::full_tilt})) {
        run = one_jump_wins(level) ? run + 1 : 0;
        longest = std::max(longest, run);
    }
    return longest;
}

void check_agrees_with_every_tick(const Level& level) {
    const int measured = tightest_of(level).ticks;
    const int tried = slack_by_trying_every_tick(level);
    CAPTURE(measured, tried);
    CHECK(std::abs(measured - tried) <= 1);
}

}  // namespace

TEST_CASE("level gaps of three and four and five tiles have their known slack") {
    CHECK(tightest_of(with_gap(3)).ticks == 23);
    CHECK(tightest_of(with_gap(4)).ticks == 14);
    CHECK(tightest_of(with_gap(5)).ticks == 5);
}

TEST_CASE("slack agrees within a tick with trying every tick") {
    for (const std::size_t columns : {1, 2, 3, 4, 5}) {
        CAPTURE(columns);
        check_agrees_with_every_tick(with_gap(columns));
        if (columns < 4) check_agrees_with_every_tick(with_spikes(columns));
    }
    check_agrees_with_every_tick(
        level_of({"legend: c=cannon-left(period=600,phase=0)", ".+................Xc", "####################"}));
}

TEST_CASE("a route with no press has no tightest") {
    const Solution solution = solve_within(level_of({"+...X", "#####"}), {.least_slack = 30});
    CHECK(solution.verdict == Verdict::beatable);
    CHECK_FALSE(solution.slack.value().tightest);
}

TEST_CASE("a demand for more slack than a jump has names that jump") {
    CHECK(tightest_of(with_gap(5), 5).ticks == 5);
    const Solution solution = solve_within(with_gap(5), {.least_slack = 6}, 40'000);
    CHECK(solution.verdict == Verdict::unknown);
    CHECK(solution.inputs.empty());
    CHECK(solution.too_tight.value().ticks == 5);
    CHECK(std::abs(solution.too_tight->cell.x - 10) <= 1);
}

TEST_CASE("a demand for slack takes the long way round a tight jump") {
    const Level level =
        level_of({"....................", ".H################..", ".H..................", ".H..................",
                  ".H..................", ".H..................", ".H..+.............X.", "########....########"});
    REQUIRE(tightest_of(level).ticks == 14);
    const Solution solution = solve_within(level, {.least_slack = 20});
    REQUIRE(solution.verdict == Verdict::beatable);
    for (const PressSlack& press : solution.slack.value().presses) CHECK(press.ticks >= 20);
}

TEST_CASE("a pen line is a footing, so that a long ride is measured a hop at a time") {
    std::string line = ".+.";
    for (int hop = 0; hop < 8; ++hop) line += std::string(20, '=') + "^^^";
    line += "====..X";
    std::string floor(line.size(), '.');
    for (std::size_t x = 0; x < line.size(); ++x) floor[x] = x < 3 || line[x] == '^' || x + 4 > line.size() ? '#' : '.';
    CHECK(tightest_of(level_of({line, floor}), 10).ticks >= 10);
}

}  // namespace inkhop::test
