#include "inkhop/core/random.hpp"
#include "inkhop/sim/hashes.hpp"
#include "reading.hpp"
#include "support/catch.hpp"

namespace inkhop::test {
namespace {

Blueprint any_blueprint(Random& random) {
    Blueprint blueprint;
    blueprint.theme = static_cast<Theme>(random.between(0, 4));
    blueprint.par_ticks = random.between(6, 216'000);
    blueprint.rules = rules_of(static_cast<RuleSet>(random.between(0, 4)));
    if (random.chance(50)) blueprint.rules.time_limit_ticks = random.between(6, 216'000);
    for (const Tunable& tunable : tunables) {
        if (random.chance(70) || (tunable.curve_only && blueprint.rules.handling != Handling::curve)) continue;
        tunable.set(blueprint.rules,
                    random.uniform(static_cast<float>(tunable.least), static_cast<float>(tunable.most)));
    }
    const int width = random.between(1, 30);
    TileMap& map = blueprint.map = TileMap(width, random.between(1, 20));
    for (const Cell cell : map.cells()) {
        const TileInfo info = random.pick(tile_table);
        if (info.tile == Tile::start || cell == map.cells().last) continue;
        map.set(cell, info.symbol);
        if (info.role != Role::mover || random.chance(50)) continue;
        TileSettings settings = tile_info(info.tile).usual;
        (random.chance(50) ? settings.speed : settings.period_ticks) = 10 * (1 + cell.x);
        settings.phase_ticks = random.between(0, 3600);
        blueprint.settings.set(map.index_of(cell), settings);
    }
    map.set(map.cells().last, '+');
    translate_kit_things(blueprint);
    return blueprint;
}

}  // namespace

TEST_CASE("any level reads back as it was written") {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Random random(seed);
        const Blueprint written = any_blueprint(random);
        CAPTURE(write_level(written));
        const Blueprint read = blueprint_of(write_level(written));
        REQUIRE(read.map == written.map);
        REQUIRE(level_hash(read) == level_hash(written));
        REQUIRE(read.theme == written.theme);
        REQUIRE(read.par_ticks == written.par_ticks);
    }
}

TEST_CASE("texts read back as they were written") {
    Blueprint blueprint = blueprint_of("+?X");
    for (const std::string text : {"Plain", "\"Quoted\"", "'Tis the boys'", " spaced ", "{0} %s // é"}) {
        blueprint.name = blueprint.author = text;
        blueprint.sign_texts = {text};
        const Blueprint read = blueprint_of(write_level(blueprint));
        CHECK(read.name == text);
        CHECK(read.author == text);
        CHECK(read.sign_texts == blueprint.sign_texts);
    }
}

}  // namespace inkhop::test
