#include <map>
#include <set>

#include "support/catch.hpp"
#include "support/fights.hpp"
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

/// A boss's example in any phase, with tiles of every still kind strewn about it and the hero dropped into its arena.
Level random_fight(Random& random, int seed, RuleSet set) {
    static const std::vector<ExampleFight> examples(every_boss.begin(), every_boss.end());
    const ExampleFight& example = examples[static_cast<std::size_t>(seed / 2) % examples.size()];
    Blueprint blueprint = example.start.blueprint();
    blueprint.rules = rules_of(set);
    grant_at_random(blueprint.rules, random);
    const auto any_free_cell = [&] {
        const CellRange& room = example.arena().cells;
        for (;;) {
            const int x = random.between(room.first.x, room.last.x);
            const Cell cell = {x, random.between(room.first.y, room.last.y)};
            if (blueprint.map.tile(cell) == Tile::empty) return cell;
        }
    };
    blueprint.map.set(example.start.stage().start(), '.');
    blueprint.map.set(any_free_cell(), '+');
    for (int strewn = random.between(0, 12); strewn > 0; --strewn) {
        const Cell cell = any_free_cell();
        blueprint.map.set(cell, random.pick(still_tiles));
    }
    Level level(std::move(blueprint));
    LevelState state = level.state();
    state.boss_hits.set(example.boss, random.between(0, hits_to_beat - 1));
    level.restore(state);
    return level;
}

/// Long enough for any pattern. Most seeds spare him, so that he sees all of it.
std::vector<Input> random_fighting(Random& random, int seed) {
    std::vector<Input> inputs = random_inputs(random, 1400);
    for (Input& input : inputs) input.no_harm = seed % 3 != 0;
    // Exactly in line with the exits he would face right in a level and in its mirror image.
    inputs.front().tilt = 1;
    return inputs;
}

/// Whether the fights and the heroes stay mirror images through those inputs.
bool fights_alike_in_mirror(Level& level, std::span<const Input> inputs) {
    Level mirror(mirrored(level.blueprint()));
    LevelState state = mirror.state();
    state.boss_hits = level.state().boss_hits;
    mirror.restore(state);
    return std::all_of(inputs.begin(), inputs.end(), [&](Input input) {
        level.step(input);
        input.tilt = static_cast<std::int8_t>(-input.tilt);
        mirror.step(input);
        const Fight& ours = level.state().fight;
        const Fight& theirs = mirror.state().fight;
        return are_mirror_images(level, mirror) && ours.act == theirs.act && ours.ticks == theirs.ticks &&
               ours.to == Vec2i{-theirs.to.x, theirs.to.y} && level.state().boss_hits == mirror.state().boss_hits;
    });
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

TEST_CASE("a mirrored fight with mirrored inputs is mirrored") {
    for (const Boss boss : every_boss) {
        const ExampleFight example(boss);
        Level level = example.start;
        CAPTURE(example.name);
        CHECK(fights_alike_in_mirror(level, example.inputs));
        CHECK(level.won());
    }
    for (int seed = 0; seed < seed_count(64); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        Level level = random_fight(random, seed, mended_set_for(seed));
        CAPTURE(seed);
        REQUIRE(fights_alike_in_mirror(level, random_fighting(random, seed)));
    }
}

TEST_CASE("a fight stays equal in a copy, after a rewind and when it is resumed, under any rule set") {
    std::set<Act> acts;
    for (int seed = 0; seed < seed_count(40); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        const Level start = random_fight(random, seed, any_set_for(seed));
        const std::vector<Input> inputs = random_fighting(random, seed);
        const auto kept_tick = static_cast<std::size_t>(random.between(0, 1000));
        Level level = start;
        LevelState kept;
        for (std::size_t tick = 0; tick < inputs.size(); ++tick) {
            if (tick == kept_tick) kept = level.state();
            Level(level).step({.tilt = 100, .jump = true});
            level.step(inputs[tick]);
            acts.insert(level.state().fight.act);
        }
        const LevelState end = level.state();
        CAPTURE(seed);

        level.restore(kept);
        for (const Input input : std::span(inputs).subspan(kept_tick)) level.step(input);
        REQUIRE(level.state() == end);

        Level resumed(start.blueprint());
        resumed.restore(start.state());
        for (const Input input : inputs) resumed.step(input);
        REQUIRE(resumed.state().hash() == end.hash());
    }
    CHECK(acts.contains(Act::open));
    CHECK(acts.contains(Act::hurt));
}

TEST_CASE("no tick of a fight and no reload in one leaves the hero inside a solid") {
    for (int seed = 0; seed < seed_count(48); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        Level level = random_fight(random, seed, mended_set_for(seed));
        bool free = true;
        for (const Input input : random_fighting(random, seed)) {
            level.step(input);
            if (level.state().tick % 500 == 0) {
                Level next = random_fight(random, seed + random.between(0, 2), mended_set_for(seed));
                next.continue_from(level);
                level = next;
            }
            free = free && !level.terrain().overlaps_solid(level.hero_box());
        }
        CAPTURE(seed);
        REQUIRE(free);
    }
}

}  // namespace inkhop::test
