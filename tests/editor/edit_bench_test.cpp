#include "fixtures.hpp"
#include "inkhop/editor/jump_arc.hpp"
#include "inkhop/editor/palette.hpp"
#include "inkhop/formats/level_text.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

EditBench bench_with(Tool tool, const std::string& bytes = ".....\n.....\n+...X\n") {
    EditBench bench(manuscript_of(bytes));
    bench.choose_tool(tool);
    return bench;
}

}  // namespace

TEST_CASE("a quick stroke leaves no gaps and is one step to undo") {
    EditBench bench = bench_with(Tool::brush);
    bench.press({-2, 0});
    bench.move_to({3, 0});
    bench.move_to({3, 1});
    bench.release();
    CHECK(bench.manuscript().bytes() == "####.\n...#.\n+...X\n");
    CHECK(bench.document().is_unsaved());
    bench.undo();
    CHECK_FALSE(bench.document().is_unsaved());
    CHECK_FALSE(bench.document().can_undo());
}

TEST_CASE("a stroke can begin with a line from the last") {
    EditBench bench = bench_with(Tool::brush);
    drag(bench, {0, 0}, {0, 0});
    bench.press({4, 1}, StrokeStart::from_last_cell);
    CHECK(bench.manuscript().bytes() == "##...\n..###\n+...X\n");
}

TEST_CASE("a line and a rectangle follow the cursor and can be cancelled") {
    for (const Tool tool : {Tool::line, Tool::rectangle}) {
        EditBench bench = bench_with(tool);
        bench.press({2, 1});
        bench.move_to({4, 0});
        bench.move_to({1, 0});
        CHECK(bench.manuscript().bytes() == (tool == Tool::line ? ".#...\n..#..\n+...X\n" : ".##..\n.##..\n+...X\n"));
        CHECK(bench.cancel());
        CHECK_FALSE(bench.document().is_unsaved());
        CHECK_FALSE(bench.cancel());
    }
}

TEST_CASE("a fill stops at other tiles and does not leak through corners") {
    EditBench bench = bench_with(Tool::fill, ". #..\n.#...\n+...X\n");
    bench.choose_ink('i');
    drag(bench, {0, 0}, {0, 0});
    CHECK(bench.manuscript().bytes() == "ii#..\ni#...\n+...X\n");
}

TEST_CASE("a fill past the limit on things is refused and changes nothing") {
    EditBench bench = bench_with(Tool::fill);
    bench.stretch({.top = 200, .right = 200});
    bench.choose_ink('s');
    const std::string before = bench.manuscript().bytes();
    CHECK_THROWS_AS(bench.press({0, 0}), RefusedEdit);
    CHECK(bench.manuscript().bytes() == before);
}

TEST_CASE("picking takes the ink and goes back to the tool that paints") {
    EditBench bench = bench_with(Tool::rectangle);
    bench.choose_tool(Tool::pick);
    drag(bench, {4, 2}, {4, 2});
    CHECK(bench.ink() == U'X');
    CHECK(bench.tool() == Tool::rectangle);
    CHECK_FALSE(bench.document().is_unsaved());
}

TEST_CASE("painting the start moves it with any tool") {
    for (const Tool tool : {Tool::brush, Tool::rectangle, Tool::fill}) {
        EditBench bench = bench_with(tool);
        bench.choose_ink('+');
        drag(bench, {0, 0}, {2, 1});
        CHECK(bench.manuscript().bytes() == ".....\n..+..\n....X\n");
    }
}

TEST_CASE("a moved selection stays inside the level and its signs keep their texts") {
    EditBench bench = bench_with(Tool::select, "sign: A\nsign: B\nsign: C\n??.?..\n+....X\n");
    drag(bench, {0, 0}, {1, 0});
    drag(bench, {1, 0}, {9, -3});
    CHECK(bench.manuscript().bytes() == "sign: C\nsign: A\nsign: B\n...???\n+....X\n");
    CHECK(bench.selection_text() == "??\n");
}

TEST_CASE("a cut piece is plain text and can be pasted elsewhere") {
    EditBench bench = bench_with(Tool::select, "s-...\n-....\n+..#X\n");
    drag(bench, {0, 0}, {1, 1});
    const std::string piece = bench.selection_text();
    CHECK(piece == "s-\n-.\n");
    bench.erase_selection();
    bench.paste(piece, {1, 1});
    bench.move_to({3, 2});
    drag(bench, {3, 2}, {3, 2});
    CHECK(bench.manuscript().bytes() == ".....\n..s-.\n+.-#X\n");
}

TEST_CASE("text from elsewhere is pasted without its header and in the level's own dialect") {
    EditBench bench = bench_with(Tool::brush, "1.X\n");
    bench.paste("name: Other\r\n// note\r\n\r\n  +\r\n####\r\n\r\n", {0, 0});
    bench.press({0, 0});
    CHECK(bench.manuscript().bytes() == "..1.\n####\n");
    CHECK(patch_from_text("#\t\ts\n") == patch_from_text("#.s"));
    CHECK_THROWS_AS(bench.paste(" \n", {0, 0}), RefusedEdit);
    CHECK_THROWS_AS(bench.paste(std::string(9000, '#'), {0, 0}), RefusedEdit);
}

TEST_CASE("the palette has every tile of the dialect and of the legend") {
    const auto is_usual = [](const TileInfo& info) { return info.role != Role::kit; };
    const auto usual = static_cast<std::size_t>(std::count_if(tile_table.begin(), tile_table.end(), is_usual));
    CHECK(palette_of(*manuscript_of("+X")).size() == usual);
    CHECK(palette_of(*manuscript_of("legend: L=ladder\n+X")).size() == usual + 1);
    CHECK(ink_for(*manuscript_of("1X"), '+') == U'1');
    CHECK_FALSE(ink_for(*manuscript_of("1X"), 'H'));
}

TEST_CASE("a new level has no faults") {
    const LevelReading reading = read_level(new_level_text("Mine"));
    CHECK(reading.diagnostics.all().empty());
    CHECK(reading.level.value().blueprint().name == "Mine");
}

TEST_CASE("the jump arc rises as high as the hero does and follows the rules") {
    const auto height_of = [](const Rules& rules) {
        float top = 0;
        for (const Vec2f point : jump_arc(rules)) top = std::min(top, point.y);
        return -top;
    };
    Level level = read_level("+X\n##\n").level.value();
    for (int tick = 0; tick < 30; ++tick) level.step({});
    const int floor = level.hero_box().bottom;
    int highest = floor;
    for (int tick = 0; tick < 60; ++tick) {
        level.step({.jump = true});
        highest = std::min(highest, level.hero_box().bottom);
    }
    Rules rules = level.rules();
    CHECK(std::abs(height_of(rules) - static_cast<float>(floor - highest) / rules.grid().tile.y) < 0.01F);
    rules.jump_speed *= 2;
    CHECK(height_of(rules) > height_of(level.rules()) + 1);
}
