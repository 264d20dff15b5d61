#include "support/fights.hpp"
#include "support/solving.hpp"

namespace inkhop::test {
namespace {

/// What "Show me" asks for first.
const SolveOptions for_hands = {.hold_ticks = 5};

}  // namespace

TEST_CASE("the solver beats each boss without a death") {
    const ExampleFight fight(GENERATE(from_range(every_boss)));
    CAPTURE(fight.name);
    const Level end = beaten(fight.start);
    CHECK(is_beaten(end.state(), fight.boss));
    CHECK(end.state().deaths == 0);
}

TEST_CASE("the solver shows the way on from inside a fight") {
    const ExampleFight fight(GENERATE(from_range(every_boss)));
    for (const Level& level : {fight.at(1, Act::open), fight.at(2, Act::warning), fight.at(3, Act::falling)}) {
        CAPTURE(fight.name, level.state().tick);
        CHECK(beaten(level, for_hands).state().deaths == 0);
    }
}

TEST_CASE("a hero with every move is not lured into flying about the Stapler's arena") {
    Blueprint blueprint = ExampleFight(Boss::stapler).start.blueprint();
    blueprint.rules.abilities = {Ability::stroke, Ability::cling};
    for (const int column : {4, 9, 16, 23}) {
        Level level(blueprint);
        level.start_from({column, level.stage().arenas().front().cells.last.y});
        CAPTURE(column);
        CHECK(solve_within(level, {}, 100'000).verdict == Verdict::beatable);
    }
}

TEST_CASE("a hero who cannot escape an attack is shown the way after his death") {
    const ExampleFight fight(Boss::sharpener);
    Level level = fight.before_phase(2);
    Level doomed = level;
    while (level.state().deaths == 0) {
        doomed = level;
        level.step({});
    }
    CHECK(beaten(doomed).state().deaths == 1);
}

TEST_CASE("no moment of a fight that goes on to be won is called impossible") {
    const ExampleFight fight(GENERATE(from_range(every_boss)));
    Level level = fight.start;
    for (const Input input : fight.inputs) {
        level.step(input);
        if (level.state().tick % 199 != 0) continue;
        CAPTURE(fight.name, level.state().tick);
        CHECK(solve_within(level, {}, 1).verdict != Verdict::impossible);
    }
}

TEST_CASE("a boss is not beaten without the move that it asks for") {
    Blueprint blueprint = ExampleFight(Boss::sharpener).start.blueprint();
    blueprint.rules.abilities = {Ability::cling};
    CHECK(solve_within(Level(blueprint), {}, 20'000).verdict == Verdict::unknown);
}

}  // namespace inkhop::test
