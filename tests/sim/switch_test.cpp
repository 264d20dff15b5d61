#include "support/catch.hpp"
#include "trial.hpp"

namespace inkhop::test {
namespace {

bool is_solid(const Trial& trial, Cell cell) {
    return trial.level.terrain()(cell) == Collision::solid;
}

TEST_CASE("a switch swaps the blocks of its own group each time he comes to it") {
    Trial trial({"legend: 2=inked(group=2)", "......Id2", "+.j......", "#########"});
    trial.until(EventKind::flipped_switch, "right");
    CHECK(trial.hold(60).count(EventKind::flipped_switch) == 1);
    CHECK_FALSE(is_solid(trial, {6, 0}));
    CHECK(is_solid(trial, {7, 0}));
    CHECK(is_solid(trial, {8, 0}));
    trial.hold(20, "left").until(EventKind::flipped_switch, "right");
    CHECK(is_solid(trial, {6, 0}));
}

TEST_CASE("blocks with a period swap on the beat and take no notice of switches") {
    Trial trial({"legend: a=inked(period=40) b=dotted(period=40,phase=10)", "....abI", "+j.....", "#######"});
    trial.hold(12, "right");
    CHECK(trial.until([&] { return !is_solid(trial, {4, 0}); }) == 40 - 13);
    CHECK(trial.until([&] { return is_solid(trial, {5, 0}); }) == 10);
    CHECK(trial.until([&] { return is_solid(trial, {4, 0}); }) == 30);
}

TEST_CASE("a block waits to turn solid until he is out of it") {
    Trial trial({"legend: a=dotted(period=60)", "+.a..", "#####"});
    trial.put(120, 48).hold(70);
    CHECK_FALSE(is_solid(trial, {2, 0}));
    CHECK(trial.state().deaths == 0);
    trial.hold(15, "right");
    CHECK(trial.hold(15, "left").box().left == 3 * 48);
}

TEST_CASE("an enemy that a block turns solid on gets out of it") {
    Trial trial({"legend: a=dotted(period=50)", "+......aaaC", "###########"});
    trial.until(EventKind::charger_rushed, "right=0.3");
    trial.until([&] { return trial.box_of(MoverKind::charger).right < 7 * 48; });
    CHECK(trial.box_of(MoverKind::charger).bottom == 48);
}

TEST_CASE("a death puts switches and tissue back as they were at his flag") {
    Trial trial({"abilities: stroke", "legend: 2=switch(group=2) 3=inked(group=2)", "I3..............",
                 "+.t..j.F.2.t....", "################"});
    trial.play("1 ink / 10 / 55 right / 1 ink / 12");
    REQUIRE(trial.count(EventKind::tore_tissue) == 2);
    REQUIRE(trial.count(EventKind::flipped_switch) == 2);
    trial.hold(1, "retry").until(EventKind::respawned);
    CHECK(trial.level.is_torn({2, 1}));
    CHECK_FALSE(trial.level.is_torn({11, 1}));
    CHECK_FALSE(is_solid(trial, {0, 0}));
    CHECK(is_solid(trial, {1, 0}));
}

TEST_CASE("he comes out of the other hole with his speed and is not taken again until he has left it") {
    Trial trial(GENERATE(from_range(mended_rules)), {"+..Q...#..Q.....", "################"});
    trial.until(EventKind::went_through_hole, "right");
    CHECK(trial.x() == 10.5F * trial.tile());
    CHECK(trial.vx() == top_speed(trial.level.rules()));
    CHECK(Trial(trial).hold(60).count(EventKind::went_through_hole) == 1);
    trial.hold(20, "right").until(EventKind::went_through_hole, "left");
    CHECK(trial.x() == 3.5F * trial.tile());
}

TEST_CASE("a fall through holes is as fast when it comes out") {
    Trial trial({"+#Q", ".#.", ".#.", ".#.", ".#.", "Q#.", "###"});
    trial.until(EventKind::went_through_hole);
    CHECK(trial.vy() == 800);
}

TEST_CASE("a key opens only doors of its own group") {
    const Lines legend = {"legend: 2=key(group=2) 3=door(group=2)"};
    CHECK(Trial({legend[0], "+k3.2", "#####"}).hold(60, "right").saw(EventKind::door_locked));
    Trial trial({legend[0], "+k23D.", "######"});
    CHECK(trial.hold(60, "right").count(EventKind::opened_door) == 2);
    CHECK(trial.state().keys.total() == 0);
}

TEST_CASE("upright cannons fire along their column until a solid") {
    Trial trial({"#.#n", "....", "....", "+.u#"});
    std::vector<Mover> shots = trial.put(24, -2000).hold(19).movers(MoverKind::shot);
    REQUIRE(shots.size() == 2);
    CHECK(to_pixels(shots[0].box).centre() == Vec2f{3.5F * 48, 24 + 80});
    CHECK(to_pixels(shots[1].box).centre() == Vec2f{2.5F * 48, 3.5F * 48 - 80});
    CHECK(trial.hold(20).movers(MoverKind::shot).empty());
}

TEST_CASE("a flap is open air") {
    CHECK(Trial({"+%%%X", "#####"}).hold(60, "right").level.won());
}

TEST_CASE("retry is a death that keeps what was collected") {
    Trial trial({"+sF......X", "##########"});
    trial.play("50 right / 1 retry").until(EventKind::respawned);
    CHECK(trial.x() == 2.5F * 48);
    CHECK(trial.state().stars == 1);
    CHECK(trial.state().deaths == 1);
}

}  // namespace
}  // namespace inkhop::test
