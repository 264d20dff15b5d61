#include "inkhop/store/medals.hpp"

#include "fixtures.hpp"
#include "inkhop/store/arranging.hpp"
#include "inkhop/store/notebook_progress.hpp"
#include "inkhop/store/packed_notebook.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

constexpr const char* sprint = "+..................X\n####################\n";

int sprint_ticks() {
    Level level = level_of({sprint});
    return play_through(level, inputs_of("999 right"));
}

}  // namespace

TEST_CASE("gold is the fast route and a twentieth, bronze the par and silver half way") {
    const MedalTimes times = medal_times(1200, 1800).value();
    CHECK(times == MedalTimes{.bronze = 1800, .silver = 1530, .gold = 1260});
    CHECK(times.earned_by(1260) == Medal::gold);
    CHECK(times.earned_by(1261) == Medal::silver);
    CHECK(times.earned_by(1800) == Medal::bronze);
    CHECK(times.earned_by(1801) == Medal::none);
    CHECK(medal_times(1200, std::nullopt) == MedalTimes{.bronze = 1890, .silver = 1578, .gold = 1260});
    CHECK(medal_times(std::nullopt, 1200) == MedalTimes{.bronze = 1800, .silver = 1500, .gold = 1200});
    CHECK_FALSE(medal_times(std::nullopt, std::nullopt));
}

TEST_CASE("medal times are in order whatever the par, and meeting the par earns one") {
    for (const int fast : {1, 7, 59, 1200, 216'000}) {
        for (const int par : {1, 6, 60, 1199, 1260, 1261, Replay::max_ticks}) {
            const MedalTimes times = medal_times(fast, par).value();
            CAPTURE(fast, par);
            CHECK((fast <= times.gold && times.gold < times.silver && times.silver < times.bronze));
            CHECK(times.earned_by(par) != Medal::none);
        }
    }
}

TEST_CASE("a fast route counts only if it wins this version of the level unassisted") {
    const TempDir dir;
    spill(dir / "a.txt", std::string("par: 9\n") + sprint);
    const auto times_with = [&](const std::string& replay) {
        spill(dir / "a.fast.replay", replay);
        return LevelEntry({}, dir / "a.txt").medal_times();
    };
    CHECK(times_with("999 right\n") == medal_times(sprint_ticks(), 540));
    CHECK(times_with("50\n1 restart\n999 right\n") == medal_times(sprint_ticks(), 540));
    const std::vector<std::pair<std::string, std::string>> faults = {
        {"9 right\n", "a.fast.replay does not win the level"},
        {"216000\n999 right\n", "a.fast.replay does not win within an hour"},
        {"level: 0123456789abcdef\n999 right\n", "a.fast.replay was made on another version"},
        {"assists: no-harm\n999 right\n", "a.fast.replay is assisted"},
        {"999 rihgt\n", "a.fast.replay, line 1"}};
    for (const auto& fault : faults) {
        CHECK(times_with(fault.first) == medal_times(std::nullopt, 540));
        CHECK_THROWS_WITH(read_winning_run(level_of({sprint}), dir / "a.fast.replay"),
                          Catch::Matchers::StartsWith(fault.second));
    }
}

TEST_CASE("with no fast route and no par the author's run sets the medals, and an assisted win earns none") {
    const TempDir dir;
    spill(dir / "a.txt", sprint);
    CHECK_FALSE(LevelEntry({}, dir / "a.txt").medal_times());
    spill(dir / "a.replay", "60\n999 right\n");
    const LevelEntry entry({}, dir / "a.txt");
    CHECK(entry.medal_times() == medal_times(sprint_ticks() + 60, std::nullopt));

    Level level = level_of({sprint});
    std::vector<Input> inputs = inputs_of("999 right");
    inputs.resize(static_cast<std::size_t>(play_through(level, inputs)));
    LevelProgress progress;
    progress.add(win_of(level, inputs, Aid::assisted));
    CHECK(medal_on(progress, entry) == Medal::none);
    progress.add(win_of(level, inputs, Aid::none));
    CHECK(medal_on(progress, entry) == Medal::gold);
}

TEST_CASE("the fast route goes with its level when that is arranged or shared") {
    const TempDir dir;
    spill(dir / "caves/1-a.txt", sprint);
    spill(dir / "caves/2-b.txt", "+.X\n###\n");
    const auto caves = [&] { return Notebook(dir / "caves", Owner::player); };
    FileHistory history;
    history.apply(setting_replay(caves().levels()[0], "999 right\n", ReplayKind::fast));
    history.apply(shifting(dir / "caves/1-a.txt", "A", Shift::later));
    history.apply(renaming_level(caves().levels()[1], "Dash"));
    const PackedNotebook packed = read_notebook_zip(write_notebook_zip(pack_notebook(caves()), dir / "out"));
    CHECK(packed.files.at("2-dash.fast.replay") == "999 right\n");
    history.apply(deleting(dir / "caves/2-dash.txt", "Dash", dir.path()));
    CHECK(slurp(dir / "trash/2-dash.fast.replay") == "999 right\n");
    CHECK(entries_in(dir / "caves") == 1);
}
