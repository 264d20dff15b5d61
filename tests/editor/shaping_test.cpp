#include "fixtures.hpp"
#include "inkhop/core/random.hpp"
#include "inkhop/editor/model/palette.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

std::string dragged(const std::string& bytes, Tool tool, std::initializer_list<Cell> cells) {
    EditSession session(manuscript_of(bytes));
    session.choose_tool(tool);
    session.press(*cells.begin());
    for (const Cell cell : cells) session.move_to(cell);
    session.release();
    return session.parsed().bytes();
}

}  // namespace

TEST_CASE("a slope is the same from either end and has ground under it") {
    const std::string flat = "......\n+....X\n......\n######\n";
    CHECK(dragged(flat, Tool::slope, {{1, 2}, {4, 1}}) == "......\n+..//X\n.//##.\n######\n");
    CHECK(dragged(flat, Tool::slope, {{4, 1}, {1, 2}}) == "......\n+..//X\n.//##.\n######\n");
    CHECK(dragged(flat, Tool::slope, {{3, 2}, {2, 0}}) == "......\n+.\\..X\n..#\\..\n######\n");
}

TEST_CASE("the pen cuts corners and goes back and stops at tiles") {
    const std::string page = ".....\n.....\n+.s.X\n";
    CHECK(dragged(page, Tool::pen, {{0, 0}, {2, 0}, {2, 1}, {4, 1}}) == "==...\n..===\n+.s.X\n");
    CHECK(dragged(page, Tool::pen, {{0, 0}, {4, 0}, {1, 0}}) == "==...\n.....\n+.s.X\n");
    CHECK(dragged(page, Tool::pen, {{2, 0}, {2, 2}}) == "..=..\n..=..\n+.s.X\n");
    CHECK(dragged("=====\n.....\n+...X\n", Tool::pen, {{2, 0}, {2, 2}}) == "=====\n..=..\n+.=.X\n");
}

TEST_CASE("the pen crosses its own line to make a loop") {
    const std::string blank_rows = "...........\n...........\n...........\n...........\n";
    CHECK(dragged(blank_rows + blank_rows + "+.........X\n", Tool::pen, {{2, 7}, {7, 2}, {5, 0}, {3, 2}, {8, 7}}) ==
          ".....=.....\n....=.=....\n...=...=...\n....=.=....\n.....=.....\n....=.=....\n...=...=...\n..=.....=..\n+..."
          "......X\n");
}

TEST_CASE("however the hand wanders the pen draws one line that may cross itself but never forks") {
    Random random(5);
    Patch page({14, 10});
    page.set({0, 0}, '+');
    int drawn = 0;
    for (int round = 0; round < 150; ++round) {
        Patch rocky = page;
        for (const Cell cell : CellRange{{1, 0}, {13, 3}}) rocky.set(cell, random.chance(20) ? U'#' : blank);
        EditSession session(manuscript_of(patch_to_text(rocky)));
        session.choose_tool(Tool::pen);
        Cell hand{7, 5};
        session.press(hand);
        for (int move = 0; move < 40; ++move) {
            hand = clamped_to(page.cells(), hand.shifted(random.pick(eight_ways) * random.between(1, 3)));
            session.move_to(hand);
        }
        INFO(session.parsed().bytes());
        const Level level(session.parsed().blueprint());
        for (const Cell cell : page.cells()) {
            if (level.map().tile(cell) != Tile::line) continue;
            REQUIRE(level.stage().lines().line_at(cell) == PenLines::Id{1});
            const PenLines& lines = level.stage().lines();
            for (const Vec2i way : eight_ways) {
                if (lines.join_count(cell) > 2) REQUIRE(lines.joins(cell, way) == lines.joins(cell, {-way.y, way.x}));
            }
            REQUIRE(lines.join_count(cell) <= 4);
            ++drawn;
        }
    }
    CHECK(drawn > 1000);
}

TEST_CASE("a flip turns what has a direction and signs keep their texts") {
    EditSession session(manuscript_of("sign: A\nsign: B\nlegend: a=cannon-left(period=70)\n+?a<?E\nX/#u#}\n"));
    session.select_all();
    session.flip(Axis::x);
    CHECK(session.parsed().bytes() ==
          "sign: B\nsign: A\nlegend: l=chaser(from=right)\nlegend: p=cannon-right(period=70)\nl?>p?+\n{#u#\\X\n");
    session.flip(Axis::y);
    CHECK(session.parsed().bytes().ends_with("{#n#\\X\nl?>p?+\n"));
}

TEST_CASE("rows and columns go in and out round comments and signs") {
    const std::string level = "sign: A\nsign: B\n.?H?.\n// floor\n+.H.X  \n##ii#\n";
    EditSession session(manuscript_of(level));
    session.insert_band(Axis::y, {0, 1});
    CHECK(session.parsed().bytes() == "sign: A\nsign: B\n.?H?.\n// floor\n..H..\n+.H.X  \n##ii#\n");
    session.delete_band(Axis::y, {0, 1});
    session.insert_band(Axis::x, {3, 0});
    CHECK(session.parsed().bytes() == "sign: A\nsign: B\n.?H.?.\n// floor\n+.H..X  \n##iii#\n");
    session.delete_band(Axis::x, {3, 0});
    CHECK(session.parsed().bytes() == level);

    session.choose_tool(Tool::select);
    drag(session, {1, 0}, {2, 0});
    session.delete_band(Axis::x, {});
    CHECK(session.parsed().bytes() == "sign: B\nsign: A\n.?.\n// floor\n+.X  \n#i#\n");
    session.select_all();
    CHECK_THROWS_AS(session.delete_band(Axis::y, {}), RefusedEdit);
}

TEST_CASE("a stroke in a large level is written when it ends and can be taken back before") {
    Patch page({300, 40});
    page.set({0, 39}, '+');
    const std::string bytes = patch_to_text(page);
    EditSession session(manuscript_of(bytes));
    session.press({1, 1});
    session.move_to({5, 1});
    CHECK(session.grid().at({3, 1}) == U'#');
    session.cancel();
    CHECK(session.grid() == page);
    drag(session, {1, 2}, {5, 2});
    page.draw_line({1, 2}, {5, 2}, '#');
    CHECK(session.parsed().bytes() == patch_to_text(page));
    session.undo();
    CHECK(session.parsed().bytes() == bytes);
}

TEST_CASE("a version that is repainted is what reading its bytes would give") {
    Random random(9);
    int repainted = 0;
    for (const std::string& first :
         {new_level_text("New"),
          std::string(
              "\xEF\xBB\xBFTitle\r\nlegend: a=lift(speed=50) 1=ice\r\n.....\r\n// c\r\n.. ..\r\n+.?.X\r\n####")}) {
        ParsedLevelFile::Ptr level = manuscript_of(first);
        for (int edit = 0; edit < 600; ++edit) {
            Patch grid = level->grid();
            const int x = random.between(0, 4);
            const Cell cell{x, random.between(0, grid.size().y - 1)};
            grid.set(cell, random.chance(50) ? random.pick(std::u32string(U" /time:a"))
                                             : random.pick(palette_of(*level)).character);
            const ParsedLevelFile::Ptr next = level->repainted(grid);
            if (!next) continue;
            ++repainted;
            INFO(next->bytes());
            const ParsedLevelFile::Ptr read = manuscript_of(next->bytes());
            REQUIRE(read->grid() == grid);
            REQUIRE(read->text().utf8 == next->text().utf8);
            REQUIRE(read->blueprint().map == next->blueprint().map);
            REQUIRE(read->blueprint().settings == next->blueprint().settings);
            REQUIRE(read->is_dotted() == next->is_dotted());
            REQUIRE(read->dialect() == next->dialect());
            REQUIRE(describe(read->faults(), "", "") == describe(next->faults(), "", ""));
            const std::vector<std::string> author{"Me"};
            REQUIRE(with_header(read, "author", author)->bytes() == with_header(next, "author", author)->bytes());
            level = next;
        }
    }
    CHECK(repainted > 600);
}
