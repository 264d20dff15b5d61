#include "support/catch.hpp"
#include "support/files.hpp"
#include "tiled/maps.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

void check_refused(const std::string& map, const std::string& words, const ImportOptions& options = {}) {
    const std::string outcome = outcome_of(map, options);
    CAPTURE(outcome, words);
    CHECK(outcome.find(words) != std::string::npos);
}

std::string many(const std::string& text, int times) {
    std::string result;
    while (times-- > 0) result += text;
    return result;
}

std::string sized_map(const std::string& width, const std::string& height, const std::string& contents = "") {
    return fmt::format("<map width='{}' height='{}' tilewidth='1' tileheight='1'>{}</map>", width, height, contents);
}

}  // namespace

TEST_CASE("what is not a map is refused") {
    for (const char* text : {"", "Dear diary, it rained.\n", "name: Pond\n+..X\n####\n", "000\n111\n"}) {
        check_refused(text, "neither a Tiled map nor a sheet");
    }
    for (const char* text : {"<html/>", "{}", "[1,2]", "{\"layers\":3}"}) check_refused(text, "not a Tiled map");
    check_refused("<tileset/>", "this is a Tiled tileset; import the map");
    check_refused(std::string("\x89PNG\0\0", 6), "not a text file");
    for (const std::string kind : {"isometric", "staggered", "hexagonal"}) {
        check_refused(map_with(ground_layer, "orientation='" + kind + "'"), "orientation is '" + kind);
    }
}

TEST_CASE("a map that is cut off anywhere is refused") {
    const std::string whole = slurp(source_dir() / "tests/data/tiled" / GENERATE("everything.tmx", "everything.tmj"));
    for (std::size_t size = 1; size + 1 < whole.size(); ++size) check_refused(whole.substr(0, size), "cut off");
    check_refused("{\n \"width\": 3,,\n \"height\": 2}", "line 2, column 13: the JSON is damaged");
}

TEST_CASE("a layer must hold exactly its tiles") {
    check_refused(map_with(layer_of("1,2")), "layer 'L': it holds 2 of the 6 tiles");
    check_refused(map_with(layer_of("1,2,3,4,5,6,7")), "more than the 6 tiles");
    check_refused(map_with(layer_of("1,2,3,4,5,4294967296")), "'4294967296' is not a tile's ID");
    check_refused(map_with(packed_layer("", "AA{A")), "base64 data is damaged");
    check_refused(map_with(packed_layer("lz4", "AAAA")), "its compression is 'lz4'");
    for (const std::string kind : {"zlib", "gzip", "zstd"})
        check_refused(map_with(packed_layer(kind, "AAAA")), kind + " data is damaged");
    // Both inflate to thousands of times what the layer needs.
    check_refused(map_with(packed_layer("zlib", "eNrtwTEBAAAAwqD1T20MH6AAAAAAAAAAAAAAAAAAAACAtwFAAAAB")),
                  "more than the 6 tiles");
    check_refused(map_with(packed_layer("zstd", "KLUv/aAAAAQAVAAAEAAAAQD7/znAAgMAEAA=")), "more than the 6 tiles");
}

TEST_CASE("what is past a limit is refused") {
    check_refused(sized_map("100000", "100000"), "the map is 100000 x 100000 tiles; a level holds");
    check_refused(sized_map("99999999999", "1"), "far more than a level can hold");
    check_refused(sized_map("-3", "2"), "the map is -3 x 2");
    check_refused(map_with("<layer><data encoding='csv'><chunk x='0' y='0' width='1' height='1'>2</chunk>"
                           "<chunk x='9999' y='0' width='1' height='1'>1</chunk></data></layer>",
                           "infinite='1'"),
                  "the map is 10000 x 1");
    check_refused(map_with(many("<group>", 5000) + many("</group>", 5000)), "more than 32 deep");
    check_refused(R"({"width":1,"height":1,"tilewidth":1,"tileheight":1,"layers":[)" +
                      many(R"({"type":"group","layers":[)", 5000) + many("]}", 5001),
                  "more than 32 deep");
    check_refused(std::string(600'000, '['), "more than 500000 parts");
    check_refused(std::string(max_map_bytes + 1, ' '), "too large");
    check_refused(many(many("1,", 200) + "\n", 101), "too many things", with_tiles("1=star", Cell{}));
    check_refused(many("1,1\n", 5000), "more than the 1024 rows");
}

TEST_CASE("a missing tileset is refused unless numbers are given") {
    const std::string map = sized_map("2", "1", "<tileset firstgid='1' source='gone.tsx'/>" + layer_of("1,2"));
    check_refused(map, "a tileset is missing: no gone.tsx");
    CHECK(outcome_of(map, with_tiles("0=start 1=exit")) == "+X/");
    CHECK(imported(map, with_tiles("0=start 1=exit")).warnings.size() == 1);
    CHECK(outcome_of(map, {}, {{"gone.tsx", map}}) == "tileset 'gone.tsx': this is not a Tiled tileset");
    check_refused(map_with("<objectgroup name='O'><object template='t.tx'/></objectgroup>"),
                  "layer 'O': template 't.tx': no t.tx");
}

TEST_CASE("a bad setting names its object") {
    const auto lift_with = [](const std::string& speed) {
        return map_with(ground_layer +
                        "<objectgroup><object id='9' gid='7' x='16' y='16'><properties><property name='speed' value='" +
                        speed + "'/></properties></object></objectgroup>");
    };
    check_refused(lift_with("1"), "object 9: speed must be a whole number from 10");
    check_refused(lift_with("50) y=star"), "object 9: '50) y=star' is not a value for 'speed'");
}

TEST_CASE("a bad sheet names its place") {
    check_refused("1,2,3\n4,5", "line 2 has 2 of the 3 cells that line 1 has");
    for (const std::string cell : {"-2", "1.5", "?", "99999999999"}) {
        check_refused("1,2\n3," + cell, "line 2, column 3: '" + cell + "' is not a tile's number");
    }
    check_refused("1,lava\n1,lava\n", "1 (2 cells), 'lava' (2 cells)");
}

TEST_CASE("a map that is opened as a level gets one line about import") {
    const std::string tmx = slurp(source_dir() / "tests/data/tiled/everything.tmx");
    for (const std::string& text :
         {tmx, slurp(source_dir() / "tests/data/tiled/everything.tmj"), std::string("start,-1\nsolid,solid\n")}) {
        CHECK(describe(read_level(text).diagnostics, "map", "") ==
              "map:1:1: error: this is a Tiled map; use 'inkhop import' to make a level of it\n");
    }
    CHECK(read_level("{+X\n<<<\n// \"layers\" <map tilewidth=\n").level);
}
