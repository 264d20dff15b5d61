#include "support/files.hpp"
#include "support/random_play.hpp"
#include "support/solving.hpp"

namespace inkhop::test {
namespace {

using Kind = Stranding::Kind;

std::vector<DeadEnd> dead_ends_of(const Level& level) {
    const Solution solution = solve_within(level, {.survey = true}, 2'000'000);
    REQUIRE(solution.verdict == Verdict::beatable);
    REQUIRE(solution.dead_ends);
    return *solution.dead_ends;
}

std::vector<DeadEnd> dead_ends_in(const std::vector<std::string>& lines) {
    return dead_ends_of(level_of(lines));
}

void check_only_dead_end(const Level& level, DeadEndCause cause, Cell place, Stranding stranding) {
    const std::vector<DeadEnd> found = dead_ends_of(level);
    REQUIRE(found.size() == 1);
    CHECK(found.front().cause == cause);
    CHECK(found.front().point_of_no_return == place);
    CHECK(found.front().stranding == stranding);
}

Level fault_named(const std::string& name) {
    return read_level(slurp(source_dir() / "tests/data/faults" / (name + ".txt"))).level.value();
}

std::vector<std::string> pit_with_floor(const std::string& floor) {
    return {"+.......X", "###...###", "###...###", "###...###", "###...###", "###...###", floor, "#########"};
}

std::optional<Stranding> stranding_after(Level level, const std::string& inputs) {
    play(level, inputs);
    return find_stranding(level, {.budget = Seconds::max()});
}

/// Ground of many heights under a roof, with keys, doors, flags and hazards strewn on it.
Level random_trap_course(Random& random) {
    Blueprint blueprint{.rules = rules_of(random.chance(25) ? RuleSet::arcade : RuleSet::modern)};
    TileMap& map = blueprint.map = TileMap(16, 14);
    const int shaft = random.between(5, 16);
    int top = 4;
    for (int x = 0; x < map.width(); ++x) {
        if (x > 3 && random.chance(20)) top = std::clamp(top + random.between(-2, 6), 4, 12);
        const int floor = x == shaft && x < 14 ? 13 : top;
        for (const Cell cell : CellRange{{x, floor}, {x, 13}}) map.set(cell, '#');
        map.set({x, 0}, '#');
        const char thing = x > 3 && x < 14 ? random.pick(std::string_view("..............kDFF^e!"))
                                           : std::string_view("k..+..........DX")[static_cast<std::size_t>(x)];
        for (const Cell cell : CellRange{{x, thing == 'D' ? 1 : floor - 1}, {x, floor - 1}}) map.set(cell, thing);
    }
    return Level(std::move(blueprint));
}

/// Random play never wins from there; nor does it die, if he is shut in. One who is lost may also retry.
void check_play_stays_stranded(const Level& there, Kind kind, Random& random) {
    for (int attempt = 0; attempt < 4; ++attempt) {
        Level level = there;
        for (Input input : random_inputs(random, 1000)) {
            input.retry = kind == Kind::lost && random.between(0, 300) == 0;
            level.step(input);
        }
        REQUIRE_FALSE(level.won());
        REQUIRE((kind == Kind::lost || level.state().deaths == there.state().deaths));
    }
}

}  // namespace

TEST_CASE("each level that strands a player has its one dead end at the point of no return") {
    using enum DeadEndCause;
    check_only_dead_end(fault_named("softlock-drop"), drop_without_key, {8, 1}, {Kind::shut_in, true});
    check_only_dead_end(fault_named("softlock-flag"), flag_without_key, {10, 7}, {Kind::lost, true});
    check_only_dead_end(fault_named("softlock-wasted-key"), key_spent, {4, 2}, {Kind::lost, true});
    check_only_dead_end(fault_named("not-a-pit"), key_spent, {4, 2}, {Kind::lost, true});
    check_only_dead_end(fault_named("key-left-behind"), drop_without_key, {8, 1}, {Kind::shut_in, true});
    check_only_dead_end(fault_named("pit-hidden-by-bottle"), pit, {28, 3}, {Kind::shut_in, true});
}

TEST_CASE("a pit is a dead end only if it neither kills nor lets the hero out") {
    check_only_dead_end(level_of(pit_with_floor("###...###")), DeadEndCause::pit, {2, 0}, {Kind::shut_in, true});
    CHECK(dead_ends_in(pit_with_floor("###..^###")).empty());
    CHECK(dead_ends_in(pit_with_floor("###..!###")).empty());
    CHECK(dead_ends_in({"+......X", "###..###", "###..###", "########"}).empty());
}

TEST_CASE("a pit whose only enemy can be defeated is a dead end") {
    const std::vector<DeadEnd> found = dead_ends_in(pit_with_floor("###.e.###"));
    REQUIRE(found.size() == 1);
    CHECK(found.front().cause == DeadEndCause::hazard_defeated);
    CHECK(found.front().stranding.proved);
}

TEST_CASE("a flag from which every life ends badly is a dead end") {
    check_only_dead_end(level_of(pit_with_floor("###F.^###")), DeadEndCause::flag, {3, 6}, {Kind::lost, true});
}

TEST_CASE("a level in which every slip can be undone has no dead end") {
    CHECK(dead_ends_of(fault_named("needs-death")).empty());
    CHECK(dead_ends_in({"####################", "#...#......#.......#", "#.k.D.+.k..D.....X.#", "####################"})
              .empty());
    std::vector<std::string> timed = pit_with_floor("###...###");
    timed.insert(timed.begin(), "time: 30");
    CHECK(dead_ends_in(timed).empty());
}

TEST_CASE("sheets that only bar a way do not multiply the work of a survey") {
    std::string corridor = "+";
    for (int room = 0; room < 14; ++room) corridor += "..t...F";
    const std::string wall(corridor.size() + 1, '#');
    const Solution solution =
        solve_within(level_of({"abilities: stroke", wall, corridor + "X", wall}), {.survey = true}, 6'000);
    CHECK(solution.surveyed_all);
    CHECK(solution.dead_ends.value().empty());
}

TEST_CASE("among ink moves a pit is probably a dead end and walls to cling to are a way out") {
    std::vector<std::string> lines = pit_with_floor("###...###");
    lines.insert(lines.begin(), "abilities: stroke");
    lines.insert(lines.begin() + 3, 6, "###...###");
    check_only_dead_end(level_of(lines), DeadEndCause::pit, {2, 0}, {Kind::shut_in, false});
    lines.front() = "abilities: cling";
    CHECK(dead_ends_in(lines).empty());
}

TEST_CASE("a switch or a hole or a torn sheet that cuts him off is a dead end") {
    const auto causes_in = [](const std::vector<std::string>& lines) {
        std::vector<DeadEndCause> causes;
        for (const DeadEnd& dead_end : dead_ends_in(lines)) causes.push_back(dead_end.cause);
        return causes;
    };
    const std::string wall(14, '#');
    CHECK(causes_in({wall, "#....+..d..X.#", "#.############", "#.############", "#j############", "#.############",
                     "#.############", "#.############", wall}) == std::vector{DeadEndCause::block_switch});
    CHECK(causes_in({wall, "#Q#Q..+....X.#", "#.############", "#.############", "#.############", "#.############",
                     "#.############", "#.############", wall}) == std::vector{DeadEndCause::hole});
    CHECK(causes_in({"abilities: stroke", "##############", "#............#", "#..........X.#", "#.........####",
                     "#.........####", "#.........####", "#........t####", "#........t####", "#........t####",
                     "#.......tt####", "#.......tt####", "#.+.....tt####", "##############"}) ==
          std::vector{DeadEndCause::torn_tissue});
}

TEST_CASE("a stranded hero is found to be so and another is not") {
    const Level drop = fault_named("softlock-drop");
    CHECK_FALSE(stranding_after(drop, "5"));
    CHECK_FALSE(stranding_after(drop, "60 left / 200 right"));
    CHECK(stranding_after(drop, "200 right") == Stranding{Kind::shut_in, true});
    CHECK(stranding_after(fault_named("key-left-behind"), "200 right") == Stranding{Kind::lost, true});
}

TEST_CASE("on random levels each dead end's replay reaches it and no play wins from a proved one") {
    int proved = 0;
    for (int seed = 0; seed < seed_count(20); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        const Level level = random_trap_course(random);
        if (solve_within(level, {}, 3000).verdict != Verdict::beatable) continue;
        CAPTURE(seed);
        for (const DeadEnd& dead_end : dead_ends_of(level)) {
            Level there = level;
            REQUIRE(play_through(there, dead_end.inputs) == std::ssize(dead_end.inputs));
            REQUIRE(there.state().status == RunStatus::playing);
            REQUIRE(find_stranding(there, {.budget = Seconds::max()}));
            REQUIRE(solve_within(there, {}, 3000).verdict != Verdict::beatable);
            if (!dead_end.stranding.proved) continue;
            ++proved;
            check_play_stays_stranded(there, dead_end.stranding.kind, random);
        }
    }
    CHECK(proved >= 5);
}

}  // namespace inkhop::test
