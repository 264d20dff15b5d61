#include "support/catch.hpp"
#include "support/files.hpp"
#include "tiled/maps.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

std::string with_objects(const std::string& objects) {
    return map_with(ground_layer + "<objectgroup name='O'>" + objects + "</objectgroup>");
}

}  // namespace

TEST_CASE("every encoding of a layer gives the same tiles") {
    const std::string layer =
        GENERATE(layer_of("\n2,0,3,\n1,1,2147483649\n"), packed_layer("", "AgAAAAAAAAADAAAAAQAAAAEAAAABAACA"),
                 packed_layer("zlib", "eJxjYoAAZiBmROAGAAEQAIk="),
                 packed_layer("gzip", "H4sIAAAAAAACA2NigABmIGZE4AYAaRo5URgAAAA="),
                 packed_layer("zstd", "KLUv/SAYhQAAQAIAAwAAAAGAAgC7rQeABQ=="),
                 std::string("<layer><data><tile gid='2'/><tile/><tile gid='3'/><tile gid='1'/><tile gid='1'/><tile "
                             "gid='1'/></data></layer>"));
    CHECK(outcome_of(map_with(layer)) == "+.X/###/");
}

TEST_CASE("the sample maps in XML and JSON") {
    CHECK(outcome_of(slurp(source_dir() / "tests/data/tiled/everything.tmx")) == "+eX/###/");
    const Blueprint level = blueprint_of(imported(slurp(source_dir() / "tests/data/tiled/everything.tmj")));
    CHECK(level.map.symbol({3, 1}) == 'H');
    CHECK(level.rules.gravity == 900);
    CHECK(level.sign_texts == std::vector<std::string>{"Hi"});
}

TEST_CASE("a flipped tile points the way that it is drawn") {
    constexpr std::uint32_t across = 1U << 31, down = 1U << 30, diagonal = 1U << 29, hexagonal = 1U << 28;
    const auto flipped = [](std::uint32_t gid) {
        return outcome_of(map_with(layer_of(fmt::format("2,{},0,1,1,1", gid)))).at(1);
    };
    CHECK(flipped(5 | across) == '}');
    CHECK(flipped(5 | down | hexagonal) == '{');
    CHECK(flipped(5 | diagonal) == 'u');
    CHECK(flipped(5 | diagonal | down) == 'n');
    CHECK(flipped(6) == '/');
    CHECK(flipped(6 | across) == '\\');
    CHECK(flipped(7 | diagonal | across) == 'M');
    CHECK(flipped(1 | across | down | diagonal) == '#');
    CHECK(flipped(across) == '.');
}

TEST_CASE("visible layers are laid over each other and one can be chosen") {
    const std::string map = map_with(ground_layer + layer_of("4,4,3,4,0,3", "name='Front'") +
                                     "<group name='Drafts' visible='0'>" + layer_of("0,2,0,0,1,0", "name='Old'") +
                                     layer_of("1,1,1,1,1,1", "name='Older' visible='0'") + "</group>");
    CHECK(outcome_of(map) == "+:X/##X/");
    CHECK(outcome_of(map, {.layer = "Ground"}) == "+../###/");
    for (const char* name : {"Old", "Drafts", "Drafts/Old"}) CHECK(outcome_of(map, {.layer = name}) == ".+./.#./");
    CHECK(outcome_of(map, {.layer = "Sky"}) ==
          "the map has no layer 'Sky'; its layers are 'Ground', 'Front', 'Drafts/Old', 'Drafts/Older'");
}

TEST_CASE("offsets of groups and layers add up and what they push out is reported") {
    const std::string map =
        map_with(ground_layer + "<group offsetx='10'>" + layer_of("3,0,3,0,0,0", "offsetx='20'") + "</group>");
    CHECK(outcome_of(map) == "+.X/###/");
    CHECK(imported(map).warnings == std::vector<std::string>{"tiles and objects outside the map are left out: 1"});
}

TEST_CASE("an infinite map is as large as its tiles") {
    const std::string map = map_with(
        "<layer><data encoding='csv'><chunk x='-2' y='-2' width='2' height='2'>0,0,2,0</chunk>"
        "<chunk x='0' y='0' width='2' height='2'>1,0,0,0</chunk></data></layer>",
        "infinite='1'");
    CHECK(outcome_of(map) == "+../..#/");
    CHECK(outcome_of(map_with("<layer><data encoding='csv'/></layer>", "infinite='1'")) == "the map is empty");
}

TEST_CASE("objects land where they are drawn") {
    CHECK(outcome_of(with_objects("<object gid='3' x='30' y='17' width='16' height='16'/>")) == "+.X/###/");
    CHECK(outcome_of(with_objects("<object gid='3' x='0' y='16' width='48' height='64'/>")) == "+X./###/");
    CHECK(outcome_of(with_objects("<object gid='5' x='16' y='0' width='16' height='16' rotation='90'/>")) ==
          "+u./###/");
    CHECK(outcome_of(with_objects("<object type='ice' x='16' y='0' width='32' height='32'/>")) == "+ii/#ii/");
    CHECK(outcome_of(with_objects("<object type='star' x='40' y='16'><point/></object>")) == "+.s/###/");
    CHECK(outcome_of(with_objects("<object type='star' x='40' y='8' visible='0'/>")) == "+../###/");
    CHECK(outcome_of(with_objects("<object type='coin' x='40' y='8'/>"), with_tiles("Coin=star")) == "+.s/###/");
    CHECK(
        imported(with_objects("<object type='npc'/><object type='solid'><polygon/></object>")).warnings.at(0) ==
        "objects that are polygons, or whose class names no tile, are left out: 1 of class 'npc', 1 of class 'solid'");
}

TEST_CASE("external tilesets and templates are read in either spelling") {
    const Neighbours files = {
        {"sets/a.tsx",
         "<tileset objectalignment='topleft'><tile id='0' type='star'/><tile id='1' type='lift'><properties>"
         "<property name='speed' value='50'/><property name='phase' value='7'/></properties></tile></tileset>"},
        {"b.tsj", R"({"type":"tileset","tiles":{"0":{"type":"ice"}}})"},
        {"things/lift.tx",
         "<template><tileset firstgid='1' source='../sets/a.tsx'/><object gid='2' width='16' height='16'/></template>"},
        {"key.tj", R"({"type":"template","object":{"type":"key"}})"}};
    const std::string map = map_with(
        "<tileset firstgid='20' source='sets/a.tsx'/><tileset firstgid='30' source='b.tsj'/>" +
        layer_of("2,0,0,1,20,30") +
        "<objectgroup><object template='things/lift.tx' x='16' y='0'><properties><property name='Speed' value='60'/>"
        "</properties></object><object template='key.tj' x='40' y='8'/></objectgroup>");
    CHECK(outcome_of(map, {}, files) == "+mk/#si/");
    CHECK(blueprint_of(imported(map, {}, files)).settings_at({1, 0}) == TileSettings{.speed = 60, .phase_ticks = 7});
    CHECK(outcome_of(map, with_tiles("20=bottle 29=wax"), files) == "+*k/#sw/");
}

TEST_CASE("choices of tiles go by number then class and then the rest") {
    const std::string map = map_with(layer_of("2,8,9,1,10,3"));
    CHECK(outcome_of(map, with_tiles("0,7-8=ice, 8 = star;exit=key *=wax")) == "+is/iwk/");
    CHECK(blueprint_of(imported(map, with_tiles("*=walker(speed=90, phase=3)"))).settings_at({1, 0}).speed == 90);
    CHECK(outcome_of(map_with(layer_of("2,8,8,1,10,3"))) ==
          "these tiles have no meaning yet: 7 (2 cells), 9 (1 cell); say what they are, as in "
          "--tiles \"1-12=solid 30=star *=scenery\"");
    for (const char* bad :
         {"1", "1=sold", "5-2=solid", "1-=solid", "=solid", "-1=solid", "1=", "1=star(", "1=lift(speed=1)"}) {
        CAPTURE(bad);
        CHECK_THROWS_AS(with_tiles(bad), MapError);
    }
}

TEST_CASE("a start can be placed or chosen") {
    const std::string none = map_with(layer_of("0,0,3,1,1,1"));
    CHECK(outcome_of(none) == "the map has no start; place one in its 3 x 2 tiles with --start COLUMN,ROW");
    CHECK(outcome_of(none, {.start = Cell{1, 0}}) == ".+X/###/");
    CHECK(outcome_of(none, {.start = Cell{3, 0}}) == "--start 4,1 is outside the map, which is 3 x 2 tiles");
    CHECK(imported(none, {.start = Cell{0, 1}}).warnings.at(0) == "the start takes the place of the 'solid' at 1,2");
    const std::string two = map_with(layer_of("2,2,3,1,1,1"));
    CHECK(outcome_of(two).starts_with("the map has 2 starts, the first two at 1,1 and 2,1"));
    CHECK(outcome_of(two, {.start = Cell{1, 0}}) == ".+X/###/");
}

TEST_CASE("a property stays one value of the header") {
    const std::string properties =
        "<properties><property name='name'>A\ngravity: 60</property><property name='time' value='night'/>";
    const ImportedLevel level = imported(map_with(properties + "</properties>" + ground_layer));
    CHECK(blueprint_of(level).name == "A gravity: 60");
    CHECK(level.warnings.at(0).starts_with("the map's property 'time' is left out"));
    CHECK(outcome_of(map_with(properties + "<property name='inkhop' value='1'/></properties>" + ground_layer))
              .starts_with("the map's property 'time': "));
}

TEST_CASE("a sheet of numbers is read however it was saved") {
    const std::string sheet =
        GENERATE(as<std::string>{}, "-1,30,-1\n4,0,4\n", "\xEF\xBB\xBF-1;30;-1\r\n4;0;4",
                 "sep=,\n\"-1\",\"30\",\"-1\",\n4,0,4\n,,\n", "\t30\t\n4\t0\t4\n", " -1  30 -1\n  4   0  4\n",
                 "-1.0, 30.0, -1.0\n\n4, 0, -2147483644\n", "-1,star,-1\n4,solid,4\n");
    CHECK(outcome_of(sheet, with_tiles("0-4=solid 30=star", Cell{0, 0})) == "+s./###/");
}

TEST_CASE("a heading that would pass as tiles is warned of") {
    CHECK(imported("Cave,,\n1,1,1\n", with_tiles("*=scenery", Cell{}))
              .warnings.at(0)
              .starts_with("line 1 is only words"));
}
