#include <set>

#include "inkhop/core/hash.hpp"
#include "inkhop/generator/daily_page.hpp"
#include "inkhop/sim/hashes.hpp"
#include "support/solving.hpp"

namespace inkhop::test {

TEST_CASE("a flow level has slopes and lines, reads back without a warning, and is won by its route with ink") {
    std::set<Theme> themes;
    for (int difficulty = 1; difficulty <= Recipe::hardest; ++difficulty) {
        const GeneratedLevel made =
            generate_with_route({static_cast<std::uint64_t>(difficulty), LevelStyle::flow, difficulty, Vec2i{120, 30}});
        const std::string text = write_level(made.blueprint);
        const LevelReading reading = read_level(text);
        CAPTURE(text);
        REQUIRE(describe(reading.diagnostics, "generated", text).empty());
        Level level = *reading.level;
        CHECK(level.blueprint().settings == made.blueprint.settings);
        CHECK((level.stage().has(Tile::slope_down) && level.stage().has(Tile::line)));
        if (difficulty == 1) CHECK_FALSE((level.stage().has(Tile::spikes) || level.stage().has(Tile::walker)));
        if (difficulty == 3) beaten(level, {.all_stars = true});
        play_through(level, made.route);
        CHECK(level.won());
        CHECK(level.state().deaths == 0);
        CHECK(std::any_of(made.route.begin(), made.route.end(), [](Input input) { return input.ink; }));
        themes.insert(level.blueprint().theme);
    }
    CHECK(themes.size() >= 3);
}

TEST_CASE("holding right and ink carries him safely along every easy line that begins on the ground") {
    int rides = 0;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const Level level(generate_level({seed, LevelStyle::flow, 2, Vec2i{200, 30}}));
        const TileMap& map = level.map();
        for (const Cell cell : map.cells()) {
            if (map.tile(cell) != Tile::line || !map.is_solid(cell.shifted(0, 1))) continue;
            if (level.stage().lines().join_count(cell) != 1 || !level.stage().lines().joins(cell, {1, 0})) continue;
            Level ride = level;
            ride.start_from(cell);
            const Input held = inputs_of("1 right ink").at(0);
            for (int tick = 0; tick < 400 && !ride.step(held).has(EventKind::landed);) ++tick;
            play(ride, "60");
            CAPTURE(seed, cell.x);
            CHECK(ride.state().deaths == 0);
            CHECK(ride.stage().grid().cell_at(ride.hero_box().centre()).x > cell.x + 10);
            ++rides;
        }
    }
    CHECK(rides >= 6);
}

TEST_CASE("the least flow size works") {
    for (std::uint64_t seed = 0; seed < 4; ++seed)
        CHECK(generate_level({seed, LevelStyle::flow, Recipe::hardest, Vec2i{60, 24}}).map.width() == 60);
}

TEST_CASE("a date gives the same page everywhere") {
    const Blueprint page = generate_level(daily_recipe(parse_date("2026-12-25").value()));
    CHECK(page.name == "25 December 2026");
    CHECK(to_hex(level_hash(page)) == "581b17c65dd1c689");
    CHECK(Level(page).stage().big_stars().size() == 3);
}

TEST_CASE("each date has its own seed, and only real dates are read") {
    CHECK(daily_recipe(parse_date("2028-02-29").value()).seed == 20280229);
    CHECK(daily_recipe(parse_date("2026-12-21").value()).difficulty == 2);
    CHECK(daily_recipe(parse_date("2026-12-26").value()).difficulty == 5);
    for (const char* text : {"2027-02-29", "2026-13-01", "2026-1-001", "25/12/2026", "2026-12-25 ", "", "-026-12-25"})
        CHECK_FALSE(parse_date(text));
}

TEST_CASE("generating stops when it is cancelled") {
    const std::atomic<bool> cancelled = true;
    CHECK_THROWS_WITH(generate_with_route({.style = LevelStyle::flow}, &cancelled), "the level is no longer wanted");
}

}  // namespace inkhop::test
