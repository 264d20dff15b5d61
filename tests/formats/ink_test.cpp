#include "support/catch.hpp"
#include "support/levels.hpp"
#include "support/random_play.hpp"

namespace inkhop::test {
namespace {

/// The only diagnostic of the level, with its place.
std::string complaint(const std::string& text) {
    const LevelReading reading = read_level(text);
    CAPTURE(describe(reading.diagnostics, "level", text));
    REQUIRE(reading.diagnostics.all().size() == 1);
    return reading.diagnostics.all().front().with_place();
}

TEST_CASE("abilities may be written in any usual way") {
    const std::string line =
        GENERATE("abilities: stroke cling", "Abilities = Cling, STROKE", "abilities: \"stroke; cling\"");
    CHECK(level_of({line, "+X", "##"}).rules().abilities == EnumSet<Ability>{Ability::stroke, Ability::cling});
    CHECK(level_of({"abilities: none", "+X", "##"}).stage().hash() == level_of({"+X", "##"}).stage().hash());
}

TEST_CASE("each bad setting is named once at its place") {
    const auto [text, expected] = GENERATE(table<std::string, std::string>({
        {"abilities: stroke clng\n+X\n##", "line 1, column 19: 'clng' is not an ability; did you mean 'cling'?"},
        {"abilities stroke\n+X\n##", "line 1, column 10: a header line needs a colon"},
        {"rules: xna\nabilities: stroke\n+X\n##", "line 2, column 12: abilities work only under the modern and arcade"},
        {"+Q.Q.QX\n#######", "line 1, column 6: this is a third hole of group 1"},
        {"+QX\n###", "line 1, column 2: this hole leads nowhere"},
        {"+jX\n###", "line 1, column 2: this switch has no inked or dotted blocks of group 1"},
        {"+Xd\n###", "line 1, column 3: this block never swaps"},
        {"+Xt\n###", "line 1, column 3: nothing can tear this tissue"},
        {"legend: a=door(group=2)\n+kXa\n####", "line 2, column 4: this door has no key of group 2"},
        {"legend: a=key(group=6)\n+X\n##", "line 1, column 21: group must be a whole number from 1 to 5"},
        {"legend: a=key(speed=20)\n+X\n##", "line 1, column 15: 'key' has no speed; it takes: group"},
        {"legend: a=chaser(from=lfet)\n+X\n##",
         "line 1, column 23: 'lfet' is not a value for 'from'; did you mean 'left'?"},
        {"legend: a=inked(phase=5)\n+X\n##", "line 1, column 17: a block's phase delays its beat"},
        {"rules: scribble\n+..=X\n#####",
         "line 2, column 4: 'line' is guaranteed only under the modern and arcade rules"},
        {"..+X\n//##\n####", "line 2, column 1: this line begins // and so is a comment"},
    }));
    CHECK(complaint(text).substr(0, expected.size()) == expected);
}

TEST_CASE("a first row of newer tiles is a row") {
    const std::string row = GENERATE("ww==ww", "tt..tt", "==..==", "hh==..");
    const LevelReading reading = read_level(row + "\n+..X..\n######\n");
    CHECK(reading.level.value().map().height() == 3);
}

TEST_CASE("a comment among the rows is not taken for a row of slopes") {
    CHECK(read_level("+...X\n// the floor...\n#####\n").diagnostics.all().empty());
}

TEST_CASE("abilities and settings change the hash and a flap or a usual value does not") {
    const auto hash = [](const std::string& header, const std::string& row) {
        return level_of({header, row, "####"}).stage().hash();
    };
    CHECK(hash("abilities: stroke", "+k.X") != hash("", "+k.X"));
    CHECK(hash("abilities: stroke", "+k.X") != hash("abilities: cling", "+k.X"));
    CHECK(hash("legend: k=key(group=2)", "+k.X") != hash("", "+k.X"));
    CHECK(hash("legend: k=key(group=1)", "+k%X") == hash("", "+k.X"));
}

TEST_CASE("a level with every tile is written so that it reads back the same") {
    for (int seed = 0; seed < seed_count(60); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        Blueprint blueprint = random_blueprint(random, RuleSet::modern, all_tiles + "////////");
        for (const Cell cell : blueprint.map.cells()) {
            // A patrol is given a speed or a period, and not both.
            const TileInfo& info = blueprint.map.info(cell);
            std::optional<TileSettings> settings = blueprint.settings.find(blueprint.map.index_of(cell));
            if (settings && info.role == Role::mover && !is_cannon(info.tile)) settings->period_ticks = 0;
            blueprint.settings.set(blueprint.map.index_of(cell), settings);
        }
        const std::string text = write_level(blueprint);
        CAPTURE(seed, text);
        CHECK(level_of({text}).stage().hash() == Level(blueprint).stage().hash());
    }
}

}  // namespace
}  // namespace inkhop::test
