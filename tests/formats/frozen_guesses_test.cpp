#include "inkhop/formats/level_text.hpp"
#include "support/catch.hpp"

namespace inkhop::test {
namespace {

LevelReading under(const std::string& first_line) {
    return read_level(first_line + "\n+........X...........\n#####################\n");
}

TEST_CASE("a title stays a title whatever letters become tiles") {
    const std::string title = GENERATE("Swim - 2", "Up/Down", "The Hat", "Jazz!", "Quick Zinc", "Abilities Test");
    const LevelReading reading = under(title);
    CAPTURE(describe(reading.diagnostics, title, reading.text->utf8));
    REQUIRE(reading.level);
    CHECK(reading.level->blueprint().name == title);
    CHECK(reading.diagnostics.all().empty());
}

TEST_CASE("a legend wins over every character of the tile table") {
    for (const TileInfo& info : tile_table) {
        if (info.tile == Tile::start || info.symbol == '.') continue;
        CAPTURE(info.name);
        const LevelReading reading =
            read_level(std::string("legend: ") + info.symbol + "=star\n+." + info.symbol + "\n");
        REQUIRE(reading.level);
        CHECK(reading.level->map().tile({2, 0}) == Tile::star);
    }
}

}  // namespace
}  // namespace inkhop::test
