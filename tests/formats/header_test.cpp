#include "inkhop/sim/hashes.hpp"
#include "reading.hpp"
#include "support/catch.hpp"

namespace inkhop::test {
namespace {

const std::string least_grid = "\n+.X\n###\n";

}  // namespace

TEST_CASE("a level without a header has the defaults") {
    const Blueprint blueprint = blueprint_of(least_grid);
    CHECK(blueprint.name.empty());
    CHECK(blueprint.theme == Theme::green);
    CHECK_FALSE(blueprint.par_ticks);
    CHECK(blueprint.rules.time_limit_ticks == 0);
}

TEST_CASE("names and signs are kept as written") {
    const Blueprint blueprint =
        blueprint_of("name: 100% {0}: a // b\nauthor: \"Up\" and \"Down\"\nsign: 跳 {jump}\nsign: b\n+??X");
    CHECK(blueprint.name == "100% {0}: a // b");
    CHECK(blueprint.author == "\"Up\" and \"Down\"");
    CHECK(blueprint.sign_texts == std::vector<std::string>{"跳 {jump}", "b"});
}

TEST_CASE("signs take their texts from left to right and not in reading order") {
    CHECK(level_of({"...?", "+?.X"}).stage().signs() == std::vector<Cell>{{1, 1}, {3, 0}});
}

TEST_CASE("a near miss of a key or a keyword is an error that suggests it") {
    CHECK(faults_of("thme: blue" + least_grid) == "1:1: error: 'thme' is not a header key; did you mean 'theme'?\n");
    CHECK(reports(faults_of("theme: bleu" + least_grid), "1:8: error", "did you mean 'blue'"));
    CHECK(reports(faults_of("rules: quake" + least_grid), "1:8: error", "modern, arcade, scribble, xna, xna3"));
    CHECK(reports(faults_of("music: loud" + least_grid), "1:1: error", "not a header key"));
}

TEST_CASE("a header line without its colon or below the grid is an error") {
    CHECK(reports(faults_of("theme blue" + least_grid), "1:6: error", "needs a colon"));
    CHECK(reports(faults_of("Gravity 900" + least_grid), "1:8: error", "needs a colon"));
    CHECK(reports(faults_of("par: 3\nTheme blue" + least_grid), "2:6: error", "needs a colon"));
    CHECK(reports(faults_of("+.X\n###\ntheme: red"), "3:1: error", "above the grid"));
}

TEST_CASE("a key that is set twice is an error unless the values agree") {
    CHECK(reports(faults_of("par: 3\npar: 4" + least_grid), "2:1: error", "line 1"));
    CHECK(reports(faults_of("par: 3\npar: 3" + least_grid), "2:1: warning", "line 1"));
}

TEST_CASE("every override takes both ends of its range and nothing beyond") {
    for (const Tunable& tunable : tunables) {
        const auto text = [&](double value) {
            return std::string(tunable.name) + ": " + std::to_string(value) + least_grid;
        };
        CAPTURE(tunable.name);
        for (const double end : {tunable.least, tunable.most})
            CHECK(tunable.get(blueprint_of(text(end)).rules) == static_cast<float>(end));
        for (const double beyond : {tunable.least - 0.001, tunable.most + 1})
            CHECK(reports(faults_of(text(beyond)), "1:", " from "));
    }
}

TEST_CASE("speeds and gravity can be four times those of any rule set") {
    for (const Tunable& tunable : tunables) {
        if (tunable.name.ends_with("drag")) continue;
        for (std::size_t set = 0; set < rule_set_names.size(); ++set) {
            CHECK(tunable.most >= 4 * tunable.get(rules_of(static_cast<RuleSet>(set))));
        }
    }
}

TEST_CASE("a number that is none or could be two is refused") {
    for (const std::string value : {"", "fast", "nan", "inf", "1e999", "12s", "1:30", "-1"}) {
        CAPTURE(value);
        CHECK(reports(faults_of(std::string("par: ").append(value).append(least_grid)), "1:", "must be a number"));
    }
    CHECK(reports(faults_of("time: 1,200" + least_grid), "1:7: error", "could be 1.2 or 1200"));
}

TEST_CASE("an override that the rule set ignores is warned of and leaves the hash alone") {
    const std::string text = "rules: arcade\njump_power: 1" + least_grid;
    CHECK(reports(faults_of(text), "2:13: warning", "no effect"));
    CHECK(level_hash(blueprint_of(text)) == level_hash(blueprint_of("rules: arcade" + least_grid)));
}

TEST_CASE("a newer format is refused as such and for nothing else") {
    CHECK(faults_of("format: 1" + least_grid).empty());
    const LevelReading reading = read_level("weather: rain\nformat: 2\n@@@");
    CHECK(reading.diagnostics.all().size() == 1);
    CHECK(reports(listing(reading.diagnostics), "2:9: error", "newer version"));
}

TEST_CASE("a bare title above the grid becomes the name") {
    for (const std::string title :
         {"The Cave", "Level 1", "Level 2: Part III", "Gravity Falls", "洞窟", "Forge", "Big Boss!"}) {
        CAPTURE(title);
        CHECK(blueprint_of(title + least_grid).name == title);
        CHECK(symbols_of(std::string(title).append("\ntheme: red\n").append(least_grid)) == "+.X/###/");
    }
    CHECK(reports(faults_of("Forge" + least_grid), "1:1: warning", "name: Forge"));
}

TEST_CASE("a first line of tiles stays a row") {
    CHECK(symbols_of(" S" + least_grid) == ".S./+.X/###/");
    CHECK(symbols_of("Fog" + least_grid) == "Fog/+.X/###/");
    CHECK(symbols_of("gggg" + least_grid) == "gggg/+.X./###./");
    CHECK(symbols_of("g::g" + least_grid) == "g::g/+.X./###./");
    CHECK(reports(faults_of("ggggxgggg" + least_grid), "1:5: error", "'x' is not a tile"));
}

TEST_CASE("words that cannot be the title are refused with a hint") {
    CHECK(reports(faults_of("Hut" + least_grid), "1:1: warning", "'name:'"));
    CHECK(reports(faults_of("  The Cave" + least_grid), "1:1: warning", "'name:'"));
    CHECK(reports(faults_of("The Cave\nmade at home" + least_grid), "2:1: warning", "comment"));
    CHECK(reports(faults_of("name: A\nThe Cave" + least_grid), "2:1: error", "has a name"));
    CHECK_FALSE(read_level("Pal" + least_grid).level);
}

}  // namespace inkhop::test
