#include <algorithm>
#include <array>
#include <set>

#include "inkhop/core/hash.hpp"
#include "story/story.hpp"
#include "support/catch.hpp"

namespace inkhop::test {
namespace {

/// A count of states, unlike a time, gives the same answer on every machine.
SolveLimits within(std::int64_t states) {
    return {.budget = Seconds(3600), .states = states};
}

int slack_asked_of(const StoryLevel& each) {
    return each.is_back_page() ? 3 : std::array{10, 10, 7, 7, 5}.at(static_cast<std::size_t>(each.chapter - 1));
}

Level without_ink(const Level& level) {
    Blueprint blueprint = level.blueprint();
    const bool clings = blueprint.rules.abilities.has(Ability::cling);
    blueprint.rules.abilities = clings ? EnumSet<Ability>{Ability::cling} : EnumSet<Ability>{};
    for (const Cell cell : blueprint.map.cells()) {
        if (blueprint.map.tile(cell) == Tile::line) blueprint.map.set(cell, tile_info(Tile::empty).symbol);
    }
    return Level(std::move(blueprint));
}

bool blind_play_wins(Level level, int way, int ticks_between_hops) {
    for (int tick = 0; tick < 3 * 60 * ticks_per_second && !level.won(); ++tick) {
        level.step({.tilt = static_cast<std::int8_t>(way * Input::full_tilt),
                    .jump = ticks_between_hops > 0 && tick % ticks_between_hops < ticks_between_hops / 2});
    }
    return level.won();
}

int longest_standstill(Level level, const std::vector<Input>& inputs) {
    int longest = 0;
    int still = 0;
    for (const Input input : inputs) {
        const Vec2i before = level.player().position();
        level.step(input);
        still = level.player().position() == before ? still + 1 : 0;
        longest = std::max(longest, still);
    }
    return longest;
}

TEST_CASE("the story has five chapters of seven levels with their own names and three big stars each") {
    REQUIRE(story_levels().size() == std::size_t{story_chapters} * levels_in_a_chapter);
    std::set<std::string> names;
    for (const StoryLevel& each : story_levels()) {
        CAPTURE(each.path);
        CHECK(each.number <= levels_in_a_chapter);
        CHECK(names.insert(each.level.blueprint().name).second);
        CHECK(each.level.stage().big_stars().size() == 3);
        CHECK(slurp(each.path).starts_with("//"));
    }
}

TEST_CASE("each story replay wins with every star and no death and ends in its committed state") {
    const std::string committed = slurp(source_dir() / "tests/data/story.hashes");
    for (const StoryLevel& each : story_levels()) {
        const Level level = each.after(".replay");
        const std::string line = to_hex(level.state().hash()) + " " + each.path.stem().string();
        INFO("tests/data/story.hashes should have: " << line);
        CHECK(level.won());
        CHECK(level.state().deaths == 0);
        CHECK(level.state().stars == std::ssize(level.stage().stars()));
        CHECK(committed.find(line + "\n") != std::string::npos);
    }
}

TEST_CASE("the story's replays last 35 minutes and never dawdle") {
    int ticks = 0;
    for (const StoryLevel& each : story_levels()) {
        CAPTURE(each.path);
        ticks += each.after(".replay").state().tick;
        CHECK(longest_standstill(each.level, each.inputs(".replay")) <= 4 * ticks_per_second);
    }
    CHECK(ticks >= 35 * 60 * ticks_per_second);
}

TEST_CASE("each story level has a fast route that beats its par") {
    for (const StoryLevel& each : story_levels()) {
        CAPTURE(each.path);
        const Level level = each.after(".fast.replay");
        CHECK(level.won());
        CHECK(level.state().deaths == 0);
        CHECK(level.state().tick < level.blueprint().par_ticks.value());
    }
}

TEST_CASE("blind running and hopping wins no story level") {
    for (const StoryLevel& each : story_levels()) {
        for (const int way : {1, -1}) {
            for (const int ticks_between_hops : {0, 8, 16, 24, 33, 41, 50, 67}) {
                CAPTURE(each.path, way, ticks_between_hops);
                CHECK_FALSE(blind_play_wins(each.level, way, ticks_between_hops));
            }
        }
    }
}

TEST_CASE("four story levels in five are not won without ink") {
    const auto won = std::count_if(story_levels().begin(), story_levels().end(), [](const StoryLevel& each) {
        return solve(without_ink(each.level), {.limits = within(150'000)}).verdict == Verdict::beatable;
    });
    CHECK(won * 5 <= std::ssize(story_levels()));
}

struct Difficulty {
    int presses = 0;
    int ticks = 0;
    int least_slack = most_slack_ticks;

    double presses_a_minute() const { return presses * 60.0 * ticks_per_second / ticks; }
};

TEST_CASE("each story level can be won within its par with its chapter's slack and each chapter is harder") {
    std::array<Difficulty, story_chapters> chapters;
    for (const StoryLevel& each : story_levels()) {
        CAPTURE(each.path);
        const Solution solution =
            solve(each.level, {.least_slack = slack_asked_of(each), .limits = within(20'000'000)});
        CHECK(solution.verdict == Verdict::beatable);
        CHECK(std::ssize(solution.inputs) <= each.level.blueprint().par_ticks.value());
        if (each.is_back_page() || !solution.slack) continue;
        Difficulty& chapter = chapters.at(static_cast<std::size_t>(each.chapter - 1));
        chapter.presses += static_cast<int>(solution.slack->presses.size());
        chapter.ticks += static_cast<int>(solution.inputs.size());
        chapter.least_slack = std::min(chapter.least_slack, solution.slack->tightest.value().ticks);
    }
    for (std::size_t next = 1; next < chapters.size(); ++next) {
        const Difficulty& before = chapters[next - 1];
        const Difficulty& after = chapters[next];
        CAPTURE(next, before.least_slack, after.least_slack, before.presses_a_minute(), after.presses_a_minute());
        CHECK((after.least_slack < before.least_slack || after.presses_a_minute() > before.presses_a_minute()));
    }
}

}  // namespace
}  // namespace inkhop::test
