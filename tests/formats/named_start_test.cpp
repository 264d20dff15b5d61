#include "reading.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

TEST_CASE("a start in the header is the same as one in the grid") {
    const std::string text = GENERATE(as<std::string>{}, "start: 2,1\n..X\n###", "Start = 2, 1\n.:X\n###",
                                      "start: 2,1,\n,,X\n#,#,#", "start: 2,1\nlegend: 0=empty 1=solid\n00X\n111");
    CHECK(faults_of(text).empty());
    CHECK(read_level(text).level.value().stage().hash() == level_of({".+X", "###"}).stage().hash());
}

TEST_CASE("a start in the header must name one free cell") {
    for (const std::string value : {"", "2", "0,1", "1.5,1", "1,1,1", "a,b", "99999999999,1"}) {
        CHECK(reports(faults_of("start: " + value + "\n..X\n###"), "1:", "start must be a column and a row"));
    }
    CHECK(faults_of("start: 4,1\n..X\n###") == "1:8: error: the start is outside the grid, which is 3 x 2 tiles\n");
    CHECK(faults_of("start: 1,1\n.+X\n###") ==
          "1:8: error: a level has exactly one start, and there is one at line 2, column 2\n");
    CHECK(reports(faults_of("start: 1,2\n..X\n###"), "1:8: warning", "takes the place of the 'solid' at line 3"));
}

TEST_CASE("rows and titles that spell start are read as they were released") {
    CHECK(level_of({"legend: t=solid a=ladder", "start:", "+....X", "######"}).blueprint().map.height() == 3);
    CHECK(level_of({"Start here", "+.X", "###"}).blueprint().name == "Start here");
}
