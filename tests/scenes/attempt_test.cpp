#include <set>

#include "inkhop/scenes/attempt.hpp"

#include "inkhop/scenes/ghost.hpp"
#include "support/catch.hpp"
#include "support/levels.hpp"
#include "support/random_play.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

Attempt attempt_after(const std::string& inputs) {
    Attempt attempt(level_of({"+.s..F..^.e....X", "################"}));
    for (const Input input : inputs_of(inputs)) attempt.step(input);
    return attempt;
}

}  // namespace

TEST_CASE("a rewind goes back through every state of the run and its deaths") {
    Attempt attempt = attempt_after("");
    std::vector<LevelState> states;
    for (const Input input : inputs_of("100 right / 20 left jump / 200 right")) {
        states.push_back(attempt.level().state());
        attempt.step(input);
    }
    REQUIRE(attempt.level().state().deaths > 1);
    for (; !states.empty(); states.pop_back()) {
        REQUIRE(attempt.rewind());
        REQUIRE(attempt.level().state() == states.back());
    }
    CHECK_FALSE(attempt.rewind());
    CHECK(attempt.aid() == Aid::assisted);
}

TEST_CASE("the inputs that are left after a rewind still lead to the same state") {
    Attempt attempt = attempt_after("130 right");
    for (int tick = 0; tick < 70; ++tick) attempt.rewind();
    for (const Input input : inputs_of("25 right jump")) attempt.step(input);
    Level again = attempt.level();
    again.restart();
    play_through(again, attempt.inputs());
    CHECK(again.state() == attempt.level().state());
}

TEST_CASE("a restart begins a clean run") {
    Attempt attempt = attempt_after("assists: no-harm / 30 right");
    attempt.swap_level(level_of({"+...X", "#####"}));
    REQUIRE(attempt.aid() == Aid::assisted);
    REQUIRE_FALSE(attempt.is_replayable());
    attempt.step({.restart = true});
    CHECK(attempt.aid() == Aid::none);
    CHECK(attempt.is_replayable());
    CHECK(attempt.inputs().empty());
}

TEST_CASE("a change of name or colour does not spoil a run") {
    Attempt attempt = attempt_after("30 right");
    const LevelState before = attempt.level().state();
    attempt.swap_level(level_of({"name: New", "+.s..F..^.e....X", "rrrrrrrrrrrrrrrr"}));
    CHECK(attempt.is_replayable());
    CHECK(attempt.level().state() == before);
    CHECK(attempt.level().blueprint().name == "New");
}

TEST_CASE("a rewind stops where the level changed") {
    Attempt attempt = attempt_after("30 right");
    attempt.swap_level(level_of({"+.......X", "#########"}));
    attempt.step({});
    CHECK(attempt.rewind());
    CHECK_FALSE(attempt.rewind());
}

TEST_CASE("a rewind and a ghost and a resumed run agree with the run in every mode") {
    std::set<Mode> modes;
    for (int seed = 0; seed < seed_count(40); ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Level start(random_blueprint(random, RuleSet::modern, all_tiles));
        Attempt attempt(start);
        std::vector<LevelState> states = {start.state()};
        for (const Input input : random_inputs(random, 200)) {
            if (attempt.level().won()) break;
            attempt.step(input);
            states.push_back(attempt.level().state());
        }
        Ghost ghost(start, attempt.inputs());
        for (; states.size() > 1; states.pop_back()) {
            modes.insert(states.back().player.mode());
            ghost.keep_up_with(states.back().tick, Motion::full);
            REQUIRE(ghost.level().state() == states.back());
            REQUIRE(attempt.level().state() == states.back());
            // A resume point is kept as a replay's text.
            Level resumed = start;
            play_through(resumed,
                         read_replay(write_replay(make_replay(start, attempt.inputs()))).replay.value().inputs);
            REQUIRE(resumed.state() == states.back());
            REQUIRE(attempt.rewind());
        }
    }
    CHECK(modes == std::set{Mode::on_foot, Mode::climbing, Mode::stroking, Mode::riding, Mode::clinging});
}
