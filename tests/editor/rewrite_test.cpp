#include "fixtures.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

std::string with_values(const std::string& bytes, std::string_view key, const std::vector<std::string>& values) {
    return with_header(manuscript_of(bytes), key, values)->bytes();
}

std::string resized(const std::string& bytes, Margins margins) {
    return with_margins(manuscript_of(bytes), margins)->bytes();
}

}  // namespace

TEST_CASE("a blank is written as the file writes them unless the grid would shrink") {
    CHECK(painted("+.s.X\n#####\n", {2, 0}, blank) == "+...X\n#####\n");
    CHECK(painted("+ s X\n#####\n", {2, 0}, blank) == "+   X\n#####\n");
    CHECK(painted("+   X\n###\n", {4, 0}, blank) == "+   .\n###\n");
    CHECK(painted("  s\n+   X\n", {2, 0}, blank) == "  .\n+   X\n");
}

TEST_CASE("painting past the end of a short row pads only that row") {
    CHECK(painted("..\n..\n+...X\n", {3, 1}, 's') == "..\n...s\n+...X\n");
    CHECK(painted("+  \n#####\n", {2, 0}, 'X') == "+ X\n#####\n");
}

TEST_CASE("a spreadsheet stays a spreadsheet") {
    CHECK(painted("+,,,\n#,#,#,#\n", {2, 0}, 'X') == "+,,X,\n#,#,#,#\n");
    CHECK(resized("+;;X\n#;#;#\n", {.left = 1}) == ";+;;X\n;#;#;#\n");
}

TEST_CASE("a first row that would read as a title is padded") {
    CHECK(painted(".ob\n+...X\n", {0, 0}, 'g') == "gob..\n+...X\n");
}

TEST_CASE("a bare title that would read as a row becomes a name") {
    CHECK(resized("Forge\n+..X\n####\n", {.right = 1}) == "name: Forge\n+..X.\n####.\n");
}

TEST_CASE("a level keeps its dialect when its start is erased") {
    EditSession session(manuscript_of("1.GX\n####\n"));
    session.choose_tool(Tool::eraser);
    drag(session, {0, 0}, {0, 0});
    CHECK(session.parsed().bytes() == "..GX\n####\n");
    CHECK(session.parsed().tile_of('G')->tile == Tile::gem);
    CHECK(painted("P.1X\n####\n", {0, 0}, blank) == "dialect: monogame\n..1X\n####\n");
}

TEST_CASE("a level grows and shrinks on each side and keeps its comments and line ends") {
    const std::string level = "// a\r\n+.X\r\n// b\r\n###";
    CHECK(resized(level, {1, 1, 2, 1}) == "// a\r\n......\r\n.+.X..\r\n// b\r\n.###..\r\n......");
    CHECK(resized(resized(level, {1, 1, 2, 0}), {-1, -1, -2, 0}) == level);
    CHECK(resized(level, {.left = -1, .bottom = -1}) == "// a\r\n.X\r\n// b\r\n");
    CHECK_THROWS_AS(resized(level, {.right = -3}), RefusedEdit);
    CHECK_THROWS_AS(resized(level, {.top = TileMap::max_height}), RefusedEdit);
}

TEST_CASE("a header value is changed in place and a new line goes after the last") {
    const std::string level = "THEME = \"red\"  \n// why\nname: A\n\n+X\n";
    CHECK(with_values(level, "theme", {"blue"}) == "THEME = \"blue\"  \n// why\nname: A\n\n+X\n");
    CHECK(with_values(level, "par", {"9"}) == "THEME = \"red\"  \n// why\nname: A\npar: 9\n\n+X\n");
    CHECK(with_values(level, "name", {}) == "THEME = \"red\"  \n// why\n\n+X\n");
    CHECK(with_values("+X\r\n", "sign", {"", "Hi"}) == "sign:\r\nsign: Hi\r\n+X\r\n");
}

TEST_CASE("a header value reads back as it was typed or is refused") {
    for (const std::string value : {"\"Hi\"", " padded ", "it's", "// no comment", "日本語"}) {
        CHECK(manuscript_of(with_values("name: \"A\"\n+X\n", "name", {value}))->blueprint().name == value);
    }
    CHECK_THROWS_AS(with_values("+X\n", "name", {"two\n##"}), RefusedEdit);
}

TEST_CASE("signs keep their texts when others come and go") {
    const std::string level = "sign: A\nsign: B\n+.?.?.X\n";
    CHECK(painted(level, {5, 0}, '?') == "sign: A\nsign: B\n+.?.??X\n");
    CHECK(painted(level, {1, 0}, '?') == "sign:\nsign: A\nsign: B\n+??.?.X\n");
    const std::string erased = painted(level, {2, 0}, blank);
    CHECK(erased == "sign: B\nsign: A\n+...?.X\n");
    CHECK(painted(erased, {1, 0}, '?') == "sign: A\nsign: B\n+?..?.X\n");
}

TEST_CASE("a file with errors opens with their cells known and can be mended") {
    const ParsedLevelFile::Ptr broken = manuscript_of("name: A\n+,,x\n#,#,#\n");
    CHECK(broken->cell_at({2, 4}) == Cell{2, 0});
    CHECK_FALSE(broken->cell_at({1, 1}));
    CHECK(broken->tile_of(broken->grid().at({2, 0})) == nullptr);
    CHECK(painted(broken->bytes(), {2, 0}, 'X') == "name: A\n+,,X\n#,#,#\n");
}

TEST_CASE("what is not a level of this version does not open") {
    CHECK_THROWS(manuscript_of(std::string("+X\0", 3)));
    CHECK_THROWS(manuscript_of("format: 2\n+X\n"));
    CHECK_THROWS(manuscript_of(std::string(5000, '#')));
}
