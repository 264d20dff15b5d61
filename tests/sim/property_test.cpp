#include <map>
#include <set>

#include "support/catch.hpp"
#include "support/random_play.hpp"

namespace inkhop::test {
namespace {

constexpr int ticks_per_seed = 400;

RuleSet mended_set_for(int seed) {
    return seed % 2 == 0 ? RuleSet::modern : RuleSet::arcade;
}

RuleSet any_set_for(int seed) {
    return static_cast<RuleSet>(seed % 5);
}

Blueprint mirrored(const Blueprint& original) {
    const std::map<char, char> opposites = {{'<', '>'}, {'>', '<'}, {'/', '\\'}, {'\\', '/'}};
    Blueprint mirror = original;
    mirror.settings.clear();
    for (const Cell cell : original.map.cells()) {
        const Cell twin = {original.map.width() - 1 - cell.x, cell.y};
        const char symbol = original.map.symbol(twin);
        mirror.map.set(cell, opposites.contains(symbol) ? opposites.at(symbol) : symbol);
        TileSettings settings = original.settings_at(twin);
        if (settings.side() == PageSide::left || settings.side() == PageSide::right) settings.side_number ^= 1;
        mirror.settings.set(mirror.map.index_of(cell), settings);
    }
    return mirror;
}

bool are_mirror_images(const Level& a, const Level& b) {
    const Boxi box = a.hero_box();
    return b.hero_box() == Boxi::at({a.stage().bounds().right - box.right, box.top}, box.size()) &&
           a.state().score == b.state().score && a.state().status == b.state().status;
}

/// A closed room inside walls one tile thick, with free space all round it.
Blueprint random_cell(Random& random, RuleSet set) {
    Blueprint blueprint;
    blueprint.rules = rules_of(set);
    override_at_random(blueprint.rules, random);
    grant_at_random(blueprint.rules, random);
    blueprint.map = TileMap(16, 16);
    for (const Cell cell : CellRange{{3, 3}, {12, 12}}) {
        if (!CellRange{{4, 4}, {11, 11}}.contains(cell)) blueprint.map.set(cell, '#');
    }
    blueprint.map.set({7, 8}, '+');
    return blueprint;
}

}  // namespace

TEST_CASE("no tick ends with the hero inside a solid or under a slope") {
    std::set<Mode> modes;
    for (int seed = 0; seed < seed_count(600); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        Level level(random_blueprint(random, mended_set_for(seed), all_tiles));
        bool free = true;
        for (Input input : random_inputs(random, ticks_per_seed)) {
            input.no_harm = seed % 3 != 0;
            input.restart = level.won();
            level.step(input);
            free = free && !level.terrain().overlaps_solid(level.hero_box());
            modes.insert(level.player().mode());
        }
        CAPTURE(seed);
        REQUIRE(free);
    }
    CHECK(modes.size() == 5);
}

TEST_CASE("no override lets the hero out of a closed room under any rule set") {
    for (int seed = 0; seed < seed_count(500); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        Level level(random_cell(random, any_set_for(seed)));
        // Scribble's solids begin a little below the tops of their cells.
        Boxi room = level.stage().grid().box_of(CellRange{{4, 4}, {11, 11}});
        room.bottom += pixels(level.rules().solid_inset_px);
        Boxi visited = room;
        for (const Input input : random_inputs(random, ticks_per_seed)) {
            level.step(input);
            visited = visited.joined_with(level.hero_box());
        }
        CAPTURE(seed, visited.left - room.left, visited.top - room.top, visited.right - room.right,
                visited.bottom - room.bottom);
        REQUIRE(visited == room);
    }
}

TEST_CASE("among tiles a mirrored level with mirrored inputs gives mirrored positions") {
    for (int seed = 0; seed < seed_count(600); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        Level level(random_blueprint(random, mended_set_for(seed), still_tiles));
        Level mirror(mirrored(level.blueprint()));
        bool alike = true;
        for (Input input : random_inputs(random, ticks_per_seed)) {
            // Exactly in line with the exits he faces right in both, until he is steered.
            const Fixed x = level.player().position().x;
            if (!level.player().steered() &&
                level.stage().way_on(x) == mirror.stage().way_on(mirror.player().position().x))
                input.tilt = 1;
            level.step(input);
            input.tilt = static_cast<std::int8_t>(-input.tilt);
            mirror.step(input);
            alike = alike && are_mirror_images(level, mirror);
        }
        CAPTURE(seed);
        REQUIRE(alike);
    }
}

TEST_CASE("a copy run in lockstep stays equal and leaves its original alone") {
    for (int seed = 0; seed < seed_count(150); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        Level level(random_blueprint(random, any_set_for(seed), all_tiles));
        Level rebuilt(level.blueprint());
        bool equal = true;
        for (const Input input : random_inputs(random, ticks_per_seed)) {
            Level stray = level;
            stray.step({.tilt = 100, .jump = true});
            Level copy = level;
            for (Level* each : {&copy, &level, &rebuilt}) each->step(input);
            equal = equal && copy.state() == level.state() && rebuilt.state().hash() == level.state().hash();
        }
        CAPTURE(seed);
        REQUIRE(equal);
    }
}

TEST_CASE("a reload never leaves the hero inside a solid") {
    for (int seed = 0; seed < seed_count(200); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        Level level(random_blueprint(random, mended_set_for(seed), all_tiles));
        bool free = true;
        for (int reload = 0; reload < 10; ++reload) {
            Level next(random_blueprint(random, mended_set_for(seed + reload / 4), all_tiles));
            next.continue_from(level);
            level = next;
            for (const Input input : random_inputs(random, 40)) {
                free = free && !level.terrain().overlaps_solid(level.hero_box());
                level.step(input);
            }
        }
        CAPTURE(seed);
        REQUIRE(free);
    }
}

}  // namespace inkhop::test
