#include "support/catch.hpp"
#include "trial.hpp"

namespace inkhop::test {

namespace {

/// The level `after`, as it is when the file is saved with `before` being played.
Trial reloaded(const Trial& before, const Lines& after) {
    Trial trial(after);
    trial.level.continue_from(before.level);
    return trial.forget();
}

}  // namespace

TEST_CASE("reloading an unchanged level changes nothing") {
    const Lines lines = {"..........f.", "+skDF......X", "############"};
    const Trial before = Trial(lines).play("50 right / 6 right jump");
    CHECK(reloaded(before, lines).state() == before.state());
}

TEST_CASE("a reload keeps what was collected where it still stands") {
    const Trial before = Trial({"+ss...X", "#######"}).hold(30, "right");
    const Trial after = reloaded(before, {"+s.s..X", "#######"});
    CHECK(after.x() == before.x());
    CHECK(after.state().score == 100);
    CHECK(after.level.is_taken({1, 0}));
    CHECK_FALSE(after.level.is_taken({3, 0}));
}

TEST_CASE("a door whose key was edited away shuts and puts the hero out") {
    Trial before({"+kD..", "#####"});
    before.until([&] { return before.x() > 120; }, "right");
    Trial after = reloaded(before, {"+.D..", "#####"});
    CHECK_FALSE(after.level.is_taken({2, 0}));
    CHECK(after.hold(1).stands_on_row(1));
}

TEST_CASE("a hero who is walled in by a reload moves to the nearest free place") {
    const Trial before = Trial({".....", "+....", "#####"}).put(168, 96);
    const Trial after = reloaded(before, {"..#.#", "+.###", "#####"});
    CHECK(Vec2f{after.x(), after.y()} == Vec2f{168, 48});
}

TEST_CASE("a hero whom a smaller map leaves outside is brought in") {
    const Trial before = Trial({"+.......", "........", "........", "########"}).put(360, 144).hold(1);
    CHECK(reloaded(before, {"+..", "###"}).hold(30).stands_on_row(1));
    CHECK(reloaded(before, {"+.......", "########"}).hold(30).stands_on_row(1));
}

TEST_CASE("a platform that a reload makes solid cannot be dropped through") {
    CHECK(reloaded(Trial({"+", "-"}), {"+", "#"}).hold(1, "down jump").saw(EventKind::jumped));
}

TEST_CASE("a reload applies new overrides in the middle of a jump") {
    const Trial before = Trial({"+", "#"}).hold(10, "jump");
    Trial after = reloaded(before, {"jump_time: 0.05", "max_fall: 50", "+", "#"});
    CHECK(after.y() == before.y());
    CHECK(after.hold(30, "jump").vy() == 50);
}

TEST_CASE("a reload to other rules keeps the hero in his cell") {
    const Trial before = Trial({"+....", "#####"}).put(168, 48);
    CHECK(reloaded(before, {"rules: arcade", "+....", "#####"}).x() == 140);
}

TEST_CASE("a reload forgets a checkpoint that is gone and starts a won level again") {
    CHECK(reloaded(Trial({"+F..", "####"}).hold(30, "right"), {"+...", "####"}).state().respawn_cell == Cell{0, 0});
    const Lines lines = {"+X", "##"};
    CHECK(reloaded(Trial(lines).hold(30, "right"), lines).state() == level_of(lines).state());
}

TEST_CASE("a playtest starts at the nearest free cell and comes back there") {
    Trial trial({"+...^", "#####"});
    trial.level.start_from({2, 1});
    CHECK(Vec2f{trial.x(), trial.y()} == Vec2f{120, 48});
    trial.until(EventKind::respawned, "right");
    CHECK(trial.x() == 120);
}

TEST_CASE("under a classic rule set the hero is placed on a whole pixel") {
    Level level = level_of({"1..", "###"});
    level.place_hero({pixels(60) + 100, pixels(20) + 7});
    CHECK(level.player().position() == Vec2i{pixels(60), pixels(20)});
}

}  // namespace inkhop::test
