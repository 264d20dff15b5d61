#include <set>
#include <span>

#include "inkhop/core/hash.hpp"
#include "inkhop/solver/solve.hpp"
#include "inkhop/store/notebook.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/levels.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

/// Calls `check` with the number of each level's world, from 1, its file and its reading.
void for_each_campaign_level(FunctionRef<void(int, const LevelEntry&, const LevelReading&)> check) {
    const Notebook crayons(source_dir() / "levels/crayons", Owner::game);
    REQUIRE(crayons.chapters().size() >= 5);
    int number = 0;
    for (const Chapter& world : crayons.chapters()) {
        ++number;
        CHECK(world.level_count >= 6);
        for (const LevelEntry& entry : std::span(crayons.levels()).subspan(world.first_level, world.level_count)) {
            const LevelReading reading = read_level(slurp(entry.path()));
            INFO(entry.path() << describe(reading.diagnostics, "", reading.text->utf8));
            REQUIRE(reading.level);
            check(number, entry, reading);
        }
    }
}

/// A count of states, unlike a time, gives the same answer under a sanitizer.
SolveLimits campaign_limits() {
    return {.budget = Seconds(3600), .states = 20'000'000};
}

}  // namespace

TEST_CASE("each campaign level has its own name and a par and three big stars and no warning") {
    std::set<std::string> names;
    for_each_campaign_level([&](int /*world*/, const LevelEntry& /*entry*/, const LevelReading& reading) {
        const Blueprint& blueprint = reading.level->blueprint();
        CHECK_FALSE(blueprint.name.empty());
        CHECK(names.insert(blueprint.name).second);
        CHECK(blueprint.par_ticks);
        CHECK(reading.level->stage().big_stars().size() == 3);
        CHECK(reading.diagnostics.all().empty());
    });
}

TEST_CASE("each campaign replay wins with every star and no death and ends in its committed state") {
    const std::string committed = slurp(source_dir() / "tests/data/campaign.hashes");
    for_each_campaign_level([&](int /*world*/, const LevelEntry& entry, const LevelReading& reading) {
        Level level = *reading.level;
        const Replay replay = read_replay(slurp(entry.replay_path().value())).replay.value();
        CHECK(replay.level_hash == level.stage().hash());
        play_through(level, replay.inputs);
        CHECK(level.won());
        CHECK(level.state().deaths == 0);
        CHECK(level.state().stars == std::ssize(level.stage().stars()));
        const std::string line = to_hex(level.state().hash()) + " " + entry.path().stem().string();
        INFO("tests/data/campaign.hashes should have: " << line);
        CHECK(committed.find(line + "\n") != std::string::npos);
    });
}

TEST_CASE("each campaign level has a fast route that earns gold, and bronze is its par") {
    for_each_campaign_level([](int /*world*/, const LevelEntry& entry, const LevelReading& reading) {
        const auto route = read_winning_run(*reading.level, replay_beside(entry.path(), ReplayKind::fast)).value();
        const MedalTimes times = entry.medal_times().value();
        CHECK(times.earned_by(static_cast<int>(route.size())) == Medal::gold);
        CHECK((times.gold < times.silver && times.silver < times.bronze));
        CHECK(times.bronze == reading.level->blueprint().par_ticks);
    });
}

TEST_CASE("holding right wins no campaign level") {
    for_each_campaign_level([](int /*world*/, const LevelEntry& /*entry*/, const LevelReading& reading) {
        Level level = *reading.level;
        play(level, "10000 right");
        CHECK_FALSE(level.won());
    });
}

TEST_CASE("each campaign level can be won within its par by fair presses", "[slow]") {
    for_each_campaign_level([](int /*world*/, const LevelEntry& /*entry*/, const LevelReading& reading) {
        const Solution solution =
            solve(*reading.level, {.least_slack = least_slack_for(Fairness::fair), .limits = campaign_limits()});
        CHECK(solution.verdict == Verdict::beatable);
        CHECK(std::ssize(solution.inputs) <= reading.level->blueprint().par_ticks.value_or(0));
    });
}
