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
