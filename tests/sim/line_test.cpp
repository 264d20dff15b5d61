#include "support/catch.hpp"
#include "trial.hpp"

namespace inkhop::test {
namespace {

Cell cell_of(const Trial& trial) {
    return trial.level.stage().grid().cell_at(trial.level.hero_box().centre());
}

bool is_riding(const Trial& trial) {
    return trial.hero().mode() == Mode::riding;
}

const Lines straight = {"........................", ".+==========............", "########################"};

TEST_CASE("a line is only a drawing until ink is held") {
    Trial trial(GENERATE(from_range(mended_rules)), straight);
    CHECK_FALSE(is_riding(trial.hold(30, "right")));
    CHECK(is_riding(trial.hold(1, "right ink")));
    const float from = trial.x();
    CHECK(trial.hold(10).x() - from == 120);
}

TEST_CASE("a tap just before a line waits for it and is no stroke") {
    Trial trial({"abilities: stroke", "+.........", "..........", "..........", "..........", "=========.",
                 "..........", "##########"});
    trial.until([&] { return trial.y() > 4 * 48 - 40; });
    trial.play("1 ink / 5");
    CHECK(is_riding(trial));
    CHECK_FALSE(trial.saw(EventKind::stroked));
}

TEST_CASE("a stroke that was just pressed is caught by a line in its way") {
    CHECK(is_riding(Trial({"abilities: stroke", "+.======", "########"}).play("1 ink / 6")));
}

TEST_CASE("he rides the way he steers or else the way he was going") {
    Trial trial({".....+.....", "...........", "===========", "...........", "###########"});
    CHECK(Trial(trial).until(EventKind::soaked_in, "left ink") > 0);
    CHECK(Trial(trial).hold(14, "left ink").vx() == -720);
    CHECK(Trial(trial).play("3 right / 11 ink").vx() == 720);
}

TEST_CASE("a fresh push turns him round and a held one carries him through a bend") {
    Trial trial(straight);
    trial.until(EventKind::soaked_in, "right ink");
    CHECK(trial.play("12 right / 1 left").vx() == -720);

    Trial bend({"=======.", ".......=", ".+=====.", "########"});
    bend.until(EventKind::soaked_in, "right ink");
    bend.until(EventKind::burst_out, "right");
    CHECK(cell_of(bend) == Cell{0, 0});
}

TEST_CASE("at a fork the stick chooses and otherwise he goes straightest") {
    const auto [stick, end] = GENERATE(table<std::string, Cell>({{"", {8, 2}}, {"up", {7, 0}}, {"down", {5, 4}}}));
    Trial trial({".....===..", ".....=....", ".+=======.", "####.=....", ".....=....", "##########"});
    trial.until(EventKind::soaked_in, "right ink");
    trial.until(EventKind::burst_out, stick);
    CHECK(cell_of(trial) == end);
}

TEST_CASE("a crossing is ridden straight through so that a loop is looped") {
    Trial trial({"....===....", "...=...=...", "....=.=....", ".....=.....", ".+===.====.", "###########"});
    trial.until(EventKind::soaked_in, "right ink");
    trial.until(EventKind::burst_out);
    CHECK(trial.peak_y() < 48);
    CHECK(cell_of(trial) == Cell{9, 4});
}

TEST_CASE("a ring goes round for ever and a jump gets him off it") {
    Trial trial({"..===.", "..=.=.", ".+===.", "######"});
    trial.until(EventKind::soaked_in, "right ink");
    CHECK(is_riding(trial.hold(600)));
    CHECK_FALSE(is_riding(trial.hold(1, "jump")));
}

TEST_CASE("a jump bursts him out with the speed of the line") {
    Trial trial(straight);
    trial.until(EventKind::soaked_in, "right ink");
    trial.hold(5).forget().hold(25, "jump");
    CHECK(trial.vx() == Approx(720));
    CHECK(trial.rise() == Approx(155).margin(1));

    Trial upright({"..=", "..=", "..=", "..=", ".+=", "###"});
    upright.until(EventKind::soaked_in, "right ink");
    CHECK(upright.hold(5).forget().hold(40, "jump").rise() > 155 + 60);
}

TEST_CASE("a jump just past the end of a line still counts") {
    Trial trial({"................", ".+====..........", "##..............", "................"});
    trial.until(EventKind::soaked_in, "right ink");
    trial.until(EventKind::burst_out);
    CHECK(trial.hold(4).forget().hold(25, "jump").rise() == Approx(155).margin(1));
}

TEST_CASE("an end shoots him into the next line and not back into the same one") {
    Trial trial({"................", ".+====..=====...", "##..............", "................"});
    trial.until(EventKind::burst_out, "right ink");
    CHECK(cell_of(trial) == Cell{5, 1});
    CHECK(trial.until(EventKind::soaked_in, "ink") > 5);
    CHECK(cell_of(trial).x == 8);
}

TEST_CASE("a line that runs into a wall lets him out beside it") {
    Trial trial(GENERATE(from_range(mended_rules)), {".+===#", "######"});
    trial.hold(90, "right ink");
    CHECK(trial.count(EventKind::soaked_in) == 1);
    CHECK(trial.box().right == 5 * trial.tile());
    CHECK(trial.stands_on_row(1));
}

TEST_CASE("a line one cell long shoots him on the way he steers") {
    Trial trial({".+=.........", "############"});
    trial.until(EventKind::burst_out, "right ink");
    CHECK(trial.vx() == Approx(720));
}

TEST_CASE("a line goes round the corner of a solid and does not join between two") {
    Trial stairs({"....==.", "...=###", ".+=####", "#######"});
    stairs.until(EventKind::burst_out, "right ink");
    CHECK(cell_of(stairs) == Cell{5, 0});

    Trial pinched({"..#==.", ".+=###", "######"});
    pinched.until(EventKind::burst_out, "right ink");
    CHECK(cell_of(pinched) == Cell{2, 1});
}

TEST_CASE("a bead takes the stars beside its line and is hurt by what crosses it") {
    Trial trial({"X...s.s....", ".+========.", "###########"});
    trial.until(EventKind::burst_out, "right ink");
    CHECK(trial.state().stars == 2);
    CHECK(Trial({".+========{", "###########"}).hold(70, "right ink").saw(EventKind::died));
}

TEST_CASE("the burst from a line tears tissue") {
    CHECK(Trial({".+===.t..", "#########"}).hold(60, "right ink").saw(EventKind::tore_tissue));
}

}  // namespace
}  // namespace inkhop::test
