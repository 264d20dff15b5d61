#include "reading.hpp"
#include "support/catch.hpp"

namespace inkhop::test {
namespace {

std::string legend_faults(const std::string& legend) {
    return faults_of("legend: " + legend + "\n+X\n##");
}

TileSettings pace_from(const std::string& meaning) {
    return blueprint_of("legend: a=" + meaning + "\n+.#a\n####").settings_at({3, 0});
}

}  // namespace

TEST_CASE("a legend gives characters a meaning over those of the dialect") {
    CHECK(symbols_of("legend: L=ladder P=star, s=solid\nlegend: ★=big-star ==platform :=ice\n+LPs★=:X") == "+Hs#S-iX/");
}

TEST_CASE("a legend can use the name of every tile") {
    for (const TileInfo& info : tile_table) {
        const std::string grid = info.tile == Tile::start ? "@." : "@+";
        CHECK(blueprint_of("rules: xna\nlegend: @=" + std::string(info.name) + "\n" + grid).map.symbol({0, 0}) ==
              info.symbol);
    }
}

TEST_CASE("what moves takes settings and keeps its defaults for the rest") {
    CHECK(pace_from("cannon-left(period=90,phase=30)") == TileSettings{tuning::shot_speed, 90, 30});
    CHECK(pace_from("lift ( Speed = 120 ; phase: 5 )") == TileSettings{120, 0, 5});
    CHECK(pace_from("flyer(period=200)") == TileSettings{tuning::flyer_speed, 200, 0});
    CHECK(pace_from("walker()") == tile_info(Tile::walker).usual);
}

TEST_CASE("a setting that is unknown or out of range is reported with its place and its range") {
    CHECK(reports(legend_faults("a=lift(sped=120)"), "1:16: error", "did you mean 'speed'"));
    CHECK(reports(legend_faults("a=lift(colour=3)"), "1:16: error", "speed, period, phase"));
    CHECK(reports(legend_faults("a=lift(speed=601)"), "1:22: error", "from 10 to 600"));
    CHECK(reports(legend_faults("a=cannon-left(period=0)"), "1:30: error", "from 10 to 3600"));
    CHECK(reports(legend_faults("a=flyer(phase=1.5)"), "1:23: error", "whole number"));
    CHECK(reports(legend_faults("a=lift(speed=50,period=60)"), "1:16: error", "not both"));
    CHECK(reports(legend_faults("a=star(speed=50)"), "1:16: error", "takes no settings"));
    CHECK(reports(legend_faults("a=lift(speed=50"), "1:16: error", "closing"));
    CHECK(reports(legend_faults("a=lift(fast)"), "1:16: error", "name=number"));
}

TEST_CASE("a faulty legend entry is one error and not one for each use") {
    CHECK(faults_of("legend: L=lader\n+LLX\n####") ==
          "1:11: error: 'lader' is not the name of a tile; did you mean 'ladder'?\n");
    CHECK(reports(legend_faults("ladder=L"), "1:9: error", "one character"));
    CHECK(reports(legend_faults("L=ladder L=star"), "1:18: error", "two meanings"));
}

}  // namespace inkhop::test
