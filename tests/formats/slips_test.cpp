#include "reading.hpp"
#include "support/catch.hpp"

namespace inkhop::test {
namespace {

const std::string corridor = "........\n.+....X.\n########\n";
const std::string comment_rule = "a comment is a line of its own that starts with //";

}  // namespace

TEST_CASE("a comment line in another style that cannot load is one error at its mark") {
    const std::string comment = GENERATE("# fix the jump", "#fixup", "## Part 1", "; a remark", "/* a remark */",
                                         "# par: 10", "# исправить", "# wait for it...");
    CAPTURE(comment);
    CHECK(faults_of("name: A\n" + comment + "\npar: 9\n" + corridor) == "2:1: error: " + comment_rule + "\n");
    CHECK(faults_of(corridor + comment) == "4:1: error: " + comment_rule + "\n");
}

TEST_CASE("a comment in tile letters above a header line is blamed in place of that line") {
    CHECK(faults_of("# boss\n\nname: A\n" + corridor) == "1:1: error: " + comment_rule + "\n");
}

TEST_CASE("a comment after a row or a value is one error at its mark") {
    const std::string comment = GENERATE("// level 1 exit", "# a Pit", "; a remark");
    CAPTURE(comment);
    CHECK(faults_of("........\n.+....X. " + comment + "\n########\n") == "2:10: error: " + comment_rule + "\n");
    CHECK(faults_of("par: 9 " + comment + "\n" + corridor) == "1:8: error: " + comment_rule + "\n");
    CHECK(faults_of("legend: a=star " + comment + "\n+a\n##") == "1:16: error: " + comment_rule + "\n");
}

TEST_CASE("what looks like a comment in free text stays text and is warned of unless it is quoted") {
    CHECK(blueprint_of("name: Cave # draft\n" + corridor).name == "Cave # draft");
    CHECK(reports(faults_of("name: Cave # draft\n" + corridor), "1:12: warning", "part of the name"));
    CHECK(reports(faults_of("Dark cave // draft\n" + corridor), "1:11: warning", "part of the level's name"));
    for (const char* header : {"name: \"Cave # draft\"", "name: Cave #2", "author: https://example.org", "#1 Fan club",
                               "legend: #=ice ;=star /=key"}) {
        CHECK(faults_of(header + ("\n" + corridor)).empty());
    }
    CHECK(faults_of("sign: A # is ground; jump on it\n+?X\n###").empty());
}

TEST_CASE("rows and values are not taken for comments") {
    CHECK(faults_of("########\n# +  s X\n# sks\n########").empty());
    CHECK(reports(faults_of("#ggxg\n.+.X.\n#####"), "1:4: error", "'x'"));
    CHECK(reports(faults_of("theme: #ff0000\n" + corridor), "1:8: error", "not a theme"));
}

TEST_CASE("each row that differs from most is named") {
    CHECK(faults_of("....\n.....\n...\n+..X\n####") ==
          "2:5: warning: this row is longer than most (4 tiles), so they are padded with empty cells\n"
          "3:4: warning: this row is shorter than most (4 tiles), and is padded with empty cells\n");
}

TEST_CASE("a typed row in a spreadsheet is told what it lacks") {
    CHECK(faults_of(",,s\n+,,X\n###") ==
          "3:1: error: this row has no commas between its tiles, as the other rows have\n");
}

TEST_CASE("a grid of tile numbers is one error however it is separated") {
    const std::string between = GENERATE(",", ";", "\t", " ", ", ");
    const std::string grid = GENERATE("0,0,0\n2,0,3\n1,1,1\n", "-1,-1,-1,\n12,-1,30,\n4,4,4\n");
    CHECK(faults_of(replaced(grid, ",", between)) ==
          "1:1: error: this file's cells are numbers, not tiles; use 'inkhop import' to make a level of it\n");
}

TEST_CASE("digits that a legend defines are tiles") {
    const std::string legend = "legend: 0=empty 1=solid 2=start 3=exit\n";
    CHECK(symbols_of(legend + "2,0,3\n1,1,1") == "+.X/###/");
    CHECK(reports(faults_of(legend + "2,9,3\n1,1,1"), "2:3: error", "'9' is not a tile"));
}

TEST_CASE("a sign is warned of from its 401st character") {
    CHECK(faults_of("sign: " + repeated("é", 400) + "\n+?X\n###").empty());
    CHECK(reports(faults_of("sign: " + repeated("é", 401) + "\n+?X\n###"), "1:407: warning", "400 characters"));
}

}  // namespace inkhop::test
