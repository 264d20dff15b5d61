#include <set>

#include "inkhop/core/hash.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/levels.hpp"

namespace inkhop::test {
namespace {

std::vector<std::filesystem::path> example_levels() {
    return files_below(source_dir() / "levels/examples", ".txt");
}

struct PlayedRoute {
    int ticks = 0;
    std::set<EventKind> events;
};

PlayedRoute winning_route(const std::string& level_name, const std::string& replay_name) {
    const std::filesystem::path folder = source_dir() / "levels/examples";
    Level level = level_of({slurp(folder / (level_name + ".txt"))});
    const Replay replay = read_replay(slurp(folder / (replay_name + ".replay"))).replay.value();
    PlayedRoute route;
    for (const Input input : replay.inputs) {
        for (const LevelEvent& event : level.step(input)) route.events.insert(event.kind);
    }
    REQUIRE(level.won());
    REQUIRE(level.state().deaths == 0);
    route.ticks = level.state().tick;
    return route;
}

}  // namespace

TEST_CASE("every example is explained and has no warning and is won by the replay beside it") {
    for (std::filesystem::path path : example_levels()) {
        const std::string text = slurp(path);
        LevelReading reading = read_level(text);
        CAPTURE(path);
        CHECK(text.starts_with("//"));
        REQUIRE(describe(reading.diagnostics, "example", text).empty());

        Level& level = reading.level.value();
        const Replay replay = read_replay(slurp(path.replace_extension(".replay"))).replay.value();
        CHECK(replay.level_hash == level.stage().hash());
        play_through(level, replay.inputs);
        CHECK(level.won());
        CHECK(level.state().deaths == 0);
        const std::string line = to_hex(level.state().hash()) + " " + path.stem().string();
        INFO("tests/data/examples.hashes should have: " << line);
        CHECK(slurp(source_dir() / "tests/data/examples.hashes").find(line + "\n") != std::string::npos);
        CHECK(level.state().stars == std::ssize(level.stage().stars()));
    }
}

TEST_CASE("an example's replay shows the mechanic that it is named for") {
    using enum EventKind;
    const auto [name, event] = GENERATE(table<std::string, EventKind>({{"stroke", stroked},
                                                                       {"lines", soaked_in},
                                                                       {"cling", kicked_off},
                                                                       {"wax", took_bottle},
                                                                       {"tissue", tore_tissue},
                                                                       {"switches", flipped_switch},
                                                                       {"holes", went_through_hole},
                                                                       {"chargers", stomped},
                                                                       {"pins", enemy_thudded},
                                                                       {"hoppers", struck_enemy},
                                                                       {"rubbers", enemy_alerted},
                                                                       {"sharpener", boss_beaten},
                                                                       {"compass", boss_beaten},
                                                                       {"stapler", boss_beaten},
                                                                       {"eraser", boss_beaten}}));
    CAPTURE(name);
    CHECK(winning_route(name, name).events.contains(event));
}

TEST_CASE("the playground's expert route rides the lines and is at least 1.4 times as fast as its safe route") {
    const PlayedRoute safe = winning_route("playground", "playground");
    const PlayedRoute expert = winning_route("playground", "playground.expert");
    CHECK_FALSE(safe.events.contains(EventKind::soaked_in));
    CHECK(expert.events.contains(EventKind::soaked_in));
    CHECK(safe.ticks * 10 >= expert.ticks * 14);
}

TEST_CASE("every kind of tile in the inkhop dialect is in some example") {
    std::set<Tile> shown;
    for (const std::filesystem::path& path : example_levels()) {
        const Level level = level_of({slurp(path)});
        for (const Cell cell : level.map().cells()) shown.insert(level.map().tile(cell));
    }
    for (const TileInfo& info : tile_table) {
        CAPTURE(info.name);
        CHECK((info.role == Role::kit || shown.contains(info.tile)));
    }
}

}  // namespace inkhop::test
