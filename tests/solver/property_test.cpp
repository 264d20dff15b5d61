#include "inkhop/solver/proof_scope.hpp"
#include "support/random_play.hpp"
#include "support/solving.hpp"

namespace inkhop::test {
namespace {

/// What the proofs have something to say about.
const std::string modelled_tiles = symbols_where([](const TileInfo& info) {
    Blueprint blueprint;
    blueprint.map.set({0, 0}, info.symbol);
    return info.role != Role::kit && info.tile != Tile::exit && proof_scope(Level(blueprint)) == ProofScope::everything;
});
/// Few tiles that lift him and much air, so that height and distance decide.
const std::string sparse_tiles = std::string(80, '.') + modelled_tiles;

/// A boss in a room of a few cells shuts the exit for good. fight_test.cpp gives them room.
const std::string bossless_tiles =
    symbols_where([](const TileInfo& info) { return info.role != Role::kit && info.role != Role::boss; });

Level random_level_with_exit(Random& random, RuleSet set, std::string_view symbols) {
    Blueprint blueprint = random_blueprint(random, set, symbols);
    TileMap& map = blueprint.map;
    const int x = random.between(0, map.width() - 1);
    const Cell exit = {x, random.between(0, map.height() - 1)};
    if (map.tile(exit) != Tile::start) map.set(exit, 'X');
    return Level(std::move(blueprint));
}

/// A pit and a cliff of about the size that a jump can manage, with a few tiles strewn about.
Level random_course(Random& random, RuleSet set) {
    Blueprint blueprint{.rules = rules_of(set)};
    if (random.chance(30)) override_at_random(blueprint.rules, random);
    const int gap = random.between(0, 9);
    TileMap& map = blueprint.map = TileMap(gap + 6, 11);
    const int far_top = random.between(1, 10);
    for (int strewn = random.between(0, 3); strewn > 0; --strewn) {
        const int x = random.between(0, map.width() - 1);
        const Cell cell = {x, random.between(0, map.height() - 1)};
        map.set(cell, random.pick(modelled_tiles));
    }
    for (const Cell cell : CellRange{{0, 8}, {2, 10}}) map.set(cell, '#');
    for (const Cell cell : CellRange{{gap + 3, blueprint.rules.is_classic() ? 0 : far_top}, map.cells().last})
        map.set(cell, '#');
    map.set({1, 7}, '+');
    map.set({gap + 5, far_top - 1}, 'X');
    return Level(std::move(blueprint));
}

RuleSet rule_set_for(int seed) {
    return static_cast<RuleSet>(seed % std::ssize(rule_set_names));
}

bool is_refuted(const Level& level, int states) {
    return solve_within(level, {}, states).verdict == Verdict::impossible;
}

Level with_exit_in(Blueprint blueprint, Cell exit) {
    blueprint.map.set(exit, 'X');
    return Level(std::move(blueprint));
}

/// The empty cell farthest from the start that random play brings the middle of the hero into, by `measure`.
std::optional<Cell> farthest_cell_played(Level level, std::span<const Input> inputs, Vec2i measure) {
    std::optional<Cell> farthest;
    const auto distance = [&](Cell cell) { return cell.x * measure.x + cell.y * measure.y; };
    for (const Input input : inputs) {
        level.step(input);
        const Cell cell = level.stage().grid().cell_at(level.hero_box().centre());
        if (level.won() || !level.map().contains(cell) || level.map().tile(cell) != Tile::empty) continue;
        if (!farthest || distance(cell) > distance(*farthest)) farthest = cell;
    }
    return farthest;
}

}  // namespace

TEST_CASE("every route that is found on a random level wins") {
    int routes = 0;
    for (int seed = 0; seed < seed_count(80); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        Level level = random_level_with_exit(random, rule_set_for(seed), bossless_tiles);
        if (seed % 3 == 0) play_through(level, random_inputs(random, 40));
        if (level.won()) continue;
        const SolveOptions options{.all_stars = seed % 4 == 0, .hold_ticks = random.between(1, 8)};
        const Solution solution = solve_within(level, options, 1500);
        if (solution.verdict != Verdict::beatable) continue;
        ++routes;
        CAPTURE(seed);
        play_through(level, solution.inputs);
        REQUIRE(level.won());
        REQUIRE((!options.all_stars || level.state().stars == std::ssize(level.stage().stars())));
    }
    CHECK(routes > 20);
}

TEST_CASE("no level that random play wins is called impossible") {
    int wins = 0;
    for (int seed = 0; seed < seed_count(300); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        const RuleSet set = seed % 4 == 0 ? RuleSet::arcade : RuleSet::modern;
        // One more tile, of any kind: with many, the proofs would nearly always decline.
        const std::string symbols = (seed % 3 == 0 ? modelled_tiles : sparse_tiles) +
                                    std::string(3, all_tiles[static_cast<std::size_t>(seed) % all_tiles.size()]);
        const Level played(
            random_blueprint(random, set, symbols, seed % 5 == 0 ? Abilities::at_random : Abilities::none));
        const std::vector<Input> inputs = random_inputs(random, 900);
        const Vec2i measure = random.pick(std::array{Vec2i{0, -1}, Vec2i{1, -1}, Vec2i{-1, -1}, Vec2i{1, 0}});
        const std::optional<Cell> exit = farthest_cell_played(played, inputs, measure);
        if (!exit) continue;

        Level level = with_exit_in(played.blueprint(), *exit);
        std::vector<Level> on_the_way;
        for (std::size_t tick = 0; tick < inputs.size() && !level.won(); ++tick) {
            if (tick % 197 == 0) on_the_way.push_back(level);
            level.step(inputs[tick]);
        }
        if (!level.won()) continue;
        ++wins;
        CAPTURE(seed);
        for (const Level& earlier : on_the_way) REQUIRE_FALSE(is_refuted(earlier, 0));
    }
    CHECK(wins > 200);
}

TEST_CASE("no search comes to an exit that a proof rules out") {
    int proofs = 0;
    for (int seed = 0; seed < seed_count(60); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        const RuleSet set = seed % 10 == 0 ? rule_set_for(seed / 10) : rule_set_for(seed % 2);
        const Level level = random_course(random, set);
        // A survey goes everywhere that it can, whatever has been proved.
        const Solution solution = solve_within(level, {.survey = true}, level.rules().is_classic() ? 40'000 : 4000);
        if (solution.verdict != Verdict::impossible) continue;
        ++proofs;
        CAPTURE(seed);
        const std::vector<Cell>& passed = solution.reach.passed;
        REQUIRE_FALSE(passed.empty());
        REQUIRE(std::find(passed.begin(), passed.end(), level.stage().exits().front()) == passed.end());
    }
    CHECK(proofs > 10);
}

TEST_CASE("an exit behind a wall is proved out of reach only among tiles that the proofs model") {
    for (const TileInfo& info : tile_table) {
        Blueprint blueprint = level_of({"#######", "#+..#X#", "#######"}).blueprint();
        if (info.tile == Tile::start || info.tile == Tile::exit) continue;
        blueprint.map.set({3, 1}, info.symbol);
        const Level level(blueprint);
        CAPTURE(info.name);
        CHECK(is_refuted(level, 2000) == (proof_scope(level) != ProofScope::nothing));
    }
}

TEST_CASE("a level reloaded in any state can be stepped and solved") {
    for (int seed = 0; seed < seed_count(120); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        Level level = random_level_with_exit(random, rule_set_for(seed % 3 == 0 ? seed : seed % 2), all_tiles);
        play_through(level, random_inputs(random, random.between(1, 60)));

        // The same level with other physics and abilities and a few other tiles, as after an edit.
        Blueprint edited = level.blueprint();
        edited.rules = rules_of(edited.rules.set);
        override_at_random(edited.rules, random);
        grant_at_random(edited.rules, random);
        if (random.chance(50)) edited.rules.jump_time = 0.02F;
        for (const Cell cell : edited.map.cells()) {
            if (edited.map.tile(cell) == Tile::start || !random.chance(10)) continue;
            edited.map.set(cell, random.pick(all_tiles));
            edited.settings.erase(edited.map.index_of(cell));
        }
        Level next(edited);
        next.continue_from(level);

        CAPTURE(seed);
        REQUIRE((next.player().rise() != Rise::jump ||
                 next.player().rise_ticks() <= std::ssize(next.stage().jump_speeds())));
        const Solution solution = solve_within(next, {}, 100);
        play_through(next, solution.verdict == Verdict::beatable ? solution.inputs : random_inputs(random, 60));
        REQUIRE((solution.verdict != Verdict::beatable || next.won()));
        REQUIRE((next.rules().is_classic() || !next.terrain().overlaps_solid(next.hero_box())));
    }
}

TEST_CASE("a jump that is longer than the reloaded level's does not upset the solver") {
    Level level = level_of({"+....X", "######"});
    play(level, "1 / 15 jump");
    Level shorter = level_of({"jump_time: 0.1", "+....X", "######"});
    shorter.continue_from(level);
    CHECK(beaten(shorter).won());
}

}  // namespace inkhop::test
