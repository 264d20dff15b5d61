#include "reading.hpp"
#include "support/catch.hpp"

namespace inkhop::test {
namespace {

Dialect dialect_of(std::string_view text) {
    const LevelReading reading = read_level(text);
    if (!reading.level) throw std::runtime_error(listing(reading.diagnostics));
    return reading.grid.dialect;
}

}  // namespace

TEST_CASE("the start chooses the dialect and the dialect the rules") {
    CHECK(dialect_of("+GX\n###") == Dialect::inkhop);
    CHECK(dialect_of("1GX\n###") == Dialect::xna);
    CHECK(dialect_of("P2X\n###") == Dialect::monogame);
    CHECK(blueprint_of("+GX\n###").rules.set == RuleSet::modern);
    CHECK(blueprint_of("1GX\n###").rules.set == RuleSet::xna);
    CHECK(blueprint_of("P2X\n###").rules.set == RuleSet::xna);
}

TEST_CASE("with a P and one 1 the rest of the grid settles the dialect") {
    CHECK(dialect_of("P1X\n###") == Dialect::monogame);
    CHECK(read_level("P1G\n###").grid.dialect == Dialect::xna);
    CHECK(read_level("P1z\n###").grid.dialect == Dialect::xna);
    CHECK(read_level("P11z\n####").grid.dialect == Dialect::monogame);
}

TEST_CASE("each dialect reads its own characters") {
    CHECK(symbols_of("1 .#-~:XGABCD") == "+..#--:X2AAAA/");
    CHECK(symbols_of("P .#-~:X1234;,ABCD") == "+..#--:X1234-:AAAA/");
    const std::string inkhop = "+X#bgory-BGORY:i<>~!H^efv{}mM|sSkDF?*";
    CHECK(symbols_of(inkhop) == inkhop + "/");
}

TEST_CASE("the gems of the monogame dialect have four values") {
    Level level = level_of({"P1234...X", "#########"});
    play(level, "70 right");
    CHECK(level.state().score == 10 + 30 + 50 + 100);
}

TEST_CASE("what the monogame dialect does not model is warned of once") {
    const LevelReading reading = read_level("P.4.4X\n##;;##");
    CHECK(reading.diagnostics.all().size() == 1);
    CHECK(reports(listing(reading.diagnostics), "1:3: warning", "not modelled"));
}

TEST_CASE("characters that the legend defines take no part in the choice") {
    CHECK(dialect_of("legend: 1=star\n+1X\n###") == Dialect::inkhop);
    CHECK(dialect_of("legend: P=star\nP1X\n###") == Dialect::xna);
    CHECK(dialect_of("legend: P=start\nP.X\n###") == Dialect::inkhop);
    CHECK(dialect_of("dialect: xna\nlegend: @=start\n@GX\n###") == Dialect::xna);
}

TEST_CASE("two possible starts or none get the header line that settles it") {
    CHECK(reports(faults_of("+.1X\n####"), "1:3: error", "dialect: inkhop"));
    CHECK(reports(faults_of("...X\n####"), "1:1: error", "legend: @=start"));
    CHECK(reports(faults_of("dialect: xna\n...X\n####"), "2:1: error", "put a '1'"));
}

TEST_CASE("a second start is an error that names the first") {
    CHECK(reports(faults_of(".++X\n####"), "1:3: error", "line 1, column 2"));
    CHECK(reports(faults_of("legend: @=start\n.@.X\n+###"), "3:1: error", "line 2, column 2"));
}

TEST_CASE("forced rules win over the header") {
    CHECK(read_level("rules: arcade\n+X\n##", RuleSet::xna3).level.value().rules().set == RuleSet::xna3);
}

}  // namespace inkhop::test
