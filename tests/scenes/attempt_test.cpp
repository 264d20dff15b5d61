#include "inkhop/scenes/attempt.hpp"

#include "support/catch.hpp"
#include "support/levels.hpp"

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
