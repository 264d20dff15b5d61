#include "support/catch.hpp"
#include "trial.hpp"

namespace inkhop::test {
namespace {

Activity activity_of(const Trial& trial, MoverKind kind) {
    return trial.movers(kind).at(0).activity;
}

int until_it_is(Trial& trial, MoverKind kind, Activity activity) {
    return trial.until([&] { return activity_of(trial, kind) == activity; });
}

TEST_CASE("every actor shows what it is about to do for at least twenty ticks") {
    const auto [kind, lines] = GENERATE(table<MoverKind, Lines>({
        {MoverKind::charger, {"+.......C", "#########"}},
        {MoverKind::pin, {"..T", "...", "...", ".+.", "###"}},
        {MoverKind::hopper, {"+.....h", "#######"}},
        {MoverKind::rubber, {"abilities: stroke", ".....z", "......", "+.....", "######"}},
        {MoverKind::chaser, {"legend: a=chaser(from=top)", "a", "+", "#"}},
    }));
    Level level = level_of(lines);
    int warned = 0;
    bool attacked = false;
    for (int tick = 0; tick < 200 && !attacked; ++tick) {
        level.step({.ink = true});
        level.visit_movers(level.stage().bounds().grown(pixels(99), pixels(99)),
                           [&, wanted = kind](const Mover& mover) {
                               warned += mover.kind == wanted && mover.activity == Activity::warning ? 1 : 0;
                               attacked = attacked || (mover.kind == wanted && mover.activity == Activity::attacking);
                           });
    }
    CHECK(attacked);
    CHECK(warned >= 20);
}

TEST_CASE("a charger sees him only on its level and in the open") {
    CHECK_FALSE(Trial({"+.....", "#....C", "######"}).hold(60).saw(EventKind::enemy_alerted));
    CHECK_FALSE(Trial({"+.#..C", "######"}).hold(60).saw(EventKind::enemy_alerted));
    CHECK(Trial({"+....C", "######"}).hold(90).saw(EventKind::died));
}

TEST_CASE("a charger is dazed by a wall and stops short of a drop") {
    Trial walled({"..+.....C", "#########"});
    until_it_is(walled, MoverKind::charger, Activity::attacking);
    walled.put(24, -3000).until(EventKind::enemy_thudded);
    CHECK(walled.box_of(MoverKind::charger).left == 0);
    CHECK(activity_of(walled, MoverKind::charger) == Activity::recovering);

    Trial ledge({"+.......C", "##..#####"});
    until_it_is(ledge, MoverKind::charger, Activity::recovering);
    CHECK(ledge.box_of(MoverKind::charger).centre().x == Approx(4 * 48 + 4).margin(5));
    CHECK(ledge.hold(200).box_of(MoverKind::charger).bottom == 48);
}

TEST_CASE("a stomp beats a charger and is death on a hopper") {
    CHECK(Trial({"+", ".", "C", "#"}).hold(30).saw(EventKind::stomped));
    CHECK(Trial({"+", ".", "h", "#"}).hold(30).saw(EventKind::died));
}

TEST_CASE("a pin misses a hero who keeps running and hits one who stops") {
    const Lines lines = {"############", "......T.....", "............",
                         "............", "+...........", "############"};
    CHECK_FALSE(Trial(lines).hold(100, "right").saw(EventKind::died));
    CHECK(Trial(lines).hold(54, "right").hold(60).saw(EventKind::died));
}

TEST_CASE("a pin that has stuck is a step to a ledge four tiles up") {
    Trial trial({"####..", "..T...", "......", "....##", "....##", "....##", "+...##", "######"});
    trial.hold(5, "right").until(EventKind::enemy_thudded);
    trial.play("14 right jump / 30");
    REQUIRE(trial.y() == 7 * 48 - 44);
    CHECK(trial.hold(40, "right jump").stands_on_row(3));
}

TEST_CASE("a hopper hops toward him") {
    Trial trial({"..............", "..............", "..............", "+......h......", "##############"});
    until_it_is(trial, MoverKind::hopper, Activity::recovering);
    CHECK(trial.box_of(MoverKind::hopper).centre().x == Approx(5 * 48).margin(10));
}

TEST_CASE("a rubber rubs his line out from under him and then goes home") {
    Trial trial({"abilities: stroke", "...z....", "+.......", "#.......", "........", "........", "wwwwwwww"});
    const Boxf home = trial.box_of(MoverKind::rubber);
    trial.play("1 ink / 9");
    CHECK(trial.until([&] { return !trial.on_ground(); }) < 60);
    CHECK(trial.hold(200).box_of(MoverKind::rubber) == home);
    CHECK(trial.state().deaths == 0);
}

TEST_CASE("a chaser comes from its side at its speed") {
    const auto [side, ticks] =
        GENERATE(table<std::string, int>({{"left", 78}, {"right", 102}, {"top", 53}, {"bottom", 51}}));
    Trial trial({"legend: a=chaser(speed=120,from=" + side + ")", "a.....", "..+...", "######"});
    CHECK(trial.until(EventKind::died) == Approx(60 + ticks).margin(1));
}

TEST_CASE("after a death a chaser starts again a fair way behind the flag") {
    Trial trial({"E+" + std::string(28, '.') + "F...", std::string(34, '#')});
    trial.until(EventKind::reached_checkpoint, "right");
    trial.hold(1, "retry").until(EventKind::respawned);
    CHECK(trial.box().left - trial.hold(1).box_of(MoverKind::chaser).right == 9 * 48);
}

TEST_CASE("a death puts every actor back and far ones sleep") {
    Trial trial(
        {"+......h" + std::string(40, '.') + "h", std::string(8, '#') + std::string(41, '.'), std::string(49, '#')});
    trial.until(EventKind::respawned);
    CHECK(trial.state().actors.all().empty());
    CHECK(trial.hold(30).state().actors.all().size() == 1);
}

}  // namespace
}  // namespace inkhop::test
