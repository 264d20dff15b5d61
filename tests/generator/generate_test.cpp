#include "inkhop/generator/generate.hpp"

#include "inkhop/core/hash.hpp"
#include "inkhop/sim/hashes.hpp"
#include "support/solving.hpp"

namespace inkhop::test {
namespace {

int count_hazards(const Blueprint& blueprint) {
    int hazards = 0;
    for (const Cell cell : blueprint.map.cells()) {
        const Tile tile = blueprint.map.tile(cell);
        hazards +=
            tile == Tile::spikes || tile == Tile::walker || tile == Tile::flyer_vertical || is_cannon(tile) ? 1 : 0;
    }
    return hazards;
}

}  // namespace

TEST_CASE("a generated level reads back without a warning and can be beaten") {
    for (int seed = 0; seed < 10; ++seed) {
        const auto style = static_cast<LevelStyle>(seed % 2);
        const Vec2i size = style == LevelStyle::arena ? Vec2i{20, 12} : Vec2i{60, 16};
        const std::string text =
            write_level(generate_level({static_cast<std::uint64_t>(seed), style, seed / 2 + 1, size}));
        const LevelReading reading = read_level(text);
        CAPTURE(text);
        REQUIRE(describe(reading.diagnostics, "generated", text).empty());
        CHECK(reading.level->map().width() == size.x);
        CHECK(reading.level->map().height() == size.y);
        CHECK_FALSE(reading.level->stage().stars().empty());
        CHECK(beaten(*reading.level).state().deaths == 0);
    }
}

TEST_CASE("a seed gives the same level everywhere") {
    CHECK(to_hex(level_hash(generate_level({1, LevelStyle::landscape, 3, Vec2i{60, 16}}))) == "c9162b0ef7002175");
    CHECK(to_hex(level_hash(generate_level({1, LevelStyle::arena, 3, Vec2i{20, 12}}))) == "62e07fbe8d950f23");
    CHECK(generate_level({1, LevelStyle::arena}).map != generate_level({2, LevelStyle::arena}).map);
}

TEST_CASE("the gentlest level has no hazards and the hardest has many") {
    for (const LevelStyle style : {LevelStyle::landscape, LevelStyle::arena}) {
        CHECK(count_hazards(generate_level({7, style, 1})) == 0);
        CHECK(count_hazards(generate_level({7, style, Recipe::hardest})) >= 3);
    }
}

TEST_CASE("an arena is walled all round") {
    const TileMap map = generate_level({3, LevelStyle::arena}).map;
    const CellRange inside = {{1, 1}, map.cells().last.shifted(-1, -1)};
    for (const Cell cell : map.cells()) REQUIRE((inside.contains(cell) || map.is_solid(cell)));
}

TEST_CASE("the least sizes work and smaller ones are refused") {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        beaten(Level(generate_level({seed, LevelStyle::landscape, Recipe::hardest, Vec2i{16, 10}})));
        beaten(Level(generate_level({seed, LevelStyle::arena, Recipe::hardest, Vec2i{10, 7}})));
    }
    CHECK_THROWS_WITH(generate_level({0, LevelStyle::landscape, 1, Vec2i{15, 10}}),
                      "a size of 15x10 cannot work: the landscape style takes from 16x10 to 2000x200");
    CHECK_THROWS_AS(generate_level({0, LevelStyle::arena, 1, Vec2i{10, 6}}), std::runtime_error);
}

}  // namespace inkhop::test
