#include "inkhop/core/random.hpp"
#include "support/catch.hpp"
#include "trial.hpp"

namespace inkhop::test {

namespace {

/// All the ground that the first mover of that kind covers in ten seconds.
Boxf patrol_of(MoverKind kind, const Lines& lines) {
    const Level level = level_of(lines);
    std::optional<Boxi> range;
    for (int tick = 0; tick < 600; ++tick) {
        visit_enemies({level.stage(), {.patrol_tick = tick}}, level.stage().bounds(), [&](const Mover& mover) {
            if (mover.kind == kind) range = range.value_or(mover.box).joined_with(mover.box);
        });
    }
    return to_pixels(range.value());
}

std::vector<Boxi> hazards_at(const Level& level, int tick) {
    std::vector<Boxi> boxes;
    visit_enemies({level.stage(), {.patrol_tick = tick}}, level.stage().bounds(),
                  [&](const Mover& mover) { boxes.push_back(mover.box); });
    return boxes;
}

Level alone_in_a_room(const std::string& thing) {
    return level_of({"legend: a=" + thing, "+.........", "#.........", ".....a....", "##########"});
}

Lane random_lane(Random& random) {
    const Axis axis = random.chance(50) ? Axis::x : Axis::y;
    Lane lane{MoverKind::flyer, axis, {0, 0, pixels(30), pixels(20)}, random.between(0, pixels(600)), 1, {}};
    lane.leg_ticks = random.between(1, random.chance(50) ? 8 : 900);
    for (int id = random.between(1, 40); id > 0; --id) {
        lane.travellers.push_back({random.between(0, lane.period_ticks() - 1), id, {}});
    }
    std::sort(lane.travellers.begin(), lane.travellers.end(),
              [](const auto& a, const auto& b) { return a.first_step < b.first_step; });
    return lane;
}

Boxi random_box(Random& random, int span_px, int size_px) {
    const Vec2i corner = {random.between(-pixels(size_px), pixels(span_px)),
                          random.between(-pixels(size_px), pixels(span_px))};
    return Boxi::at(corner, {random.between(1, pixels(size_px)), random.between(1, pixels(size_px))});
}

}  // namespace

TEST_CASE("a walker turns at walls and ledges and clouds and stops and doors") {
    const Boxf three_tiles = {48, 66, 192, 96};
    CHECK(patrol_of(MoverKind::walker, {"+....", "#.e.#", "#####"}) == three_tiles);
    CHECK(patrol_of(MoverKind::walker, {"+....", "..e..", ".###."}) == three_tiles);
    CHECK(patrol_of(MoverKind::walker, {"+....", "..e..", "~#i>~"}) == three_tiles);
    CHECK(patrol_of(MoverKind::walker, {"+....", "|.e.D", "#-H-#"}) == three_tiles);
}

TEST_CASE("a platform is no wall to a walker or a flyer") {
    CHECK(patrol_of(MoverKind::walker, {"+....", "--e--", "#####"}).width() == 240);
    CHECK(patrol_of(MoverKind::flyer, {"+....", "--f--", "#####"}).width() == 240);
    CHECK(patrol_of(MoverKind::flyer, {"+-", ".v", ".-"}).height() == 144);
}

TEST_CASE("a walker stands on the ground below it from the start or else is left out") {
    CHECK(patrol_of(MoverKind::walker, {"+e", "..", "..", "##"}) == Boxf{0, 114, 96, 144});
    CHECK(hazards_at(level_of({"+e", "#."}), 0).empty());
}

TEST_CASE("a flyer patrols its row or its column between solids and stops") {
    CHECK(patrol_of(MoverKind::flyer, {"+....", "#.f.|", "....."}) == Boxf{48, 59, 192, 85});
    CHECK(patrol_of(MoverKind::flyer, {"+|", "..", ".v", ".#"}) == Boxf{55, 48, 89, 144});
}

TEST_CASE("a patrol starts in its cell and goes at its speed") {
    const Level level = alone_in_a_room("walker(speed=120)");
    CHECK(to_pixels(hazards_at(level, 0).at(0)).centre().x == Approx(264).margin(2));
    CHECK(to_pixels(hazards_at(level, 60).at(0)).centre().x == Approx(144).margin(3));
}

TEST_CASE("a period is the round trip of a patrol") {
    const Level level = alone_in_a_room("flyer(period=200)");
    CHECK(hazards_at(level, 207) == hazards_at(level, 7));
    CHECK(hazards_at(level, 107) != hazards_at(level, 7));
}

TEST_CASE("a phase makes any timetable run late") {
    const std::string thing = GENERATE("walker", "flyer", "flyer-vertical", "cannon-left");
    const Level prompt = alone_in_a_room(thing);
    const Level late = alone_in_a_room(thing + "(phase=45)");
    for (int tick = 0; tick < 300; tick += 7) CHECK(hazards_at(late, tick + 45) == hazards_at(prompt, tick));
}

TEST_CASE("a cannon starts with no shots in flight and fires at a steady beat") {
    const Level level = alone_in_a_room("cannon-left(period=20,phase=5,speed=120)");
    CHECK(hazards_at(level, 4).empty());
    CHECK(hazards_at(level, 24).size() == 1);
    const std::vector<Boxi> shots = hazards_at(level, 50);
    REQUIRE(shots.size() == 3);
    CHECK(shots[0].left - shots[1].left == pixels(40));
    CHECK(shots[1].left - shots[2].left == pixels(40));
}

TEST_CASE("a shot flies through platforms and stops until it meets a solid") {
    const Boxf flight = patrol_of(MoverKind::shot, {"+......", "}.-|.#."});
    CHECK(flight.right <= 240);
    CHECK(flight.right > 235);
}

TEST_CASE("a cannon is solid and safe to stand on") {
    CHECK(Trial({"+..", "}.."}).hold(300).stands_on_row(1));
}

TEST_CASE("a crowded lane reports just the travellers that a look at every one finds") {
    Random random(1);
    for (int round = 0; round < 4000; ++round) {
        const Lane lane = random_lane(random);
        const int tick = random.between(0, 100'000);
        Boxi area = random_box(random, 650, 120);
        area = area.moved(lane.axis == Axis::x ? Vec2i{0, -area.top} : Vec2i{-area.left, 0});
        std::vector<int> expected;
        for (const Lane::Traveller& traveller : lane.travellers) {
            if (lane.mover(traveller, tick).box.overlaps(area)) expected.push_back(traveller.id);
        }
        std::vector<int> found;
        lane.visit(area, tick, [&](const Mover& mover) { found.push_back(mover.id); });
        std::sort(expected.begin(), expected.end());
        std::sort(found.begin(), found.end());
        REQUIRE(found == expected);
    }
}

TEST_CASE("a cannon reports just the shots that a look at the whole row finds") {
    Random random(2);
    const Level level =
        alone_in_a_room(GENERATE("cannon-left(period=10,speed=77)", "cannon-right(period=13,speed=600)"));
    for (int round = 0; round < 2000; ++round) {
        const int tick = random.between(0, 500);
        const Boxi area = random_box(random, 480, 200);
        std::vector<Boxi> expected = hazards_at(level, tick);
        std::erase_if(expected, [&](const Boxi& shot) { return !shot.overlaps(area); });
        std::vector<Boxi> found;
        visit_enemies({level.stage(), {.patrol_tick = tick}}, area,
                      [&](const Mover& shot) { found.push_back(shot.box); });
        REQUIRE(found == expected);
    }
}

TEST_CASE("the region index reports each overlapping box once") {
    Random random(3);
    std::vector<Boxi> boxes(200);
    for (Boxi& box : boxes) box = random_box(random, 3000, 900);
    const RegionIndex index(boxes);
    for (int round = 0; round < 300; ++round) {
        const Boxi area = random_box(random, 4000, 700);
        std::vector<int> expected;
        expected.reserve(boxes.size());
        for (const Boxi& box : boxes) expected.push_back(box.overlaps(area) ? 1 : 0);
        std::vector<int> reports(boxes.size());
        index.visit(area, [&](unsigned box) { ++reports[box]; });
        REQUIRE(reports == expected);
    }
}

}  // namespace inkhop::test
