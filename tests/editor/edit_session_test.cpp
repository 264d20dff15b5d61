#include "fixtures.hpp"
#include "inkhop/editor/model/jump_arc.hpp"
#include "inkhop/editor/model/palette.hpp"
#include "inkhop/formats/level_text.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

EditSession bench_with(Tool tool, const std::string& bytes = ".....\n.....\n+...X\n") {
    EditSession session(manuscript_of(bytes));
    session.choose_tool(tool);
    return session;
}

}  // namespace

TEST_CASE("a quick stroke leaves no gaps and is one step to undo") {
    EditSession session = bench_with(Tool::brush);
    session.press({-2, 0});
    session.move_to({3, 0});
    session.move_to({3, 1});
    session.release();
    CHECK(session.parsed().bytes() == "####.\n...#.\n+...X\n");
    CHECK(session.document().is_unsaved());
    session.undo();
    CHECK_FALSE(session.document().is_unsaved());
    CHECK_FALSE(session.document().can_undo());
}

TEST_CASE("a stroke can begin with a line from the last") {
    EditSession session = bench_with(Tool::brush);
    drag(session, {0, 0}, {0, 0});
    session.press({4, 1}, StrokeStart::from_last_cell);
    CHECK(session.parsed().bytes() == "##...\n..###\n+...X\n");
}

TEST_CASE("a line and a rectangle follow the cursor and can be cancelled") {
    for (const Tool tool : {Tool::line, Tool::rectangle}) {
        EditSession session = bench_with(tool);
        session.press({2, 1});
        session.move_to({4, 0});
        session.move_to({1, 0});
        CHECK(session.parsed().bytes() == (tool == Tool::line ? ".#...\n..#..\n+...X\n" : ".##..\n.##..\n+...X\n"));
        CHECK(session.cancel());
        CHECK_FALSE(session.document().is_unsaved());
        CHECK_FALSE(session.cancel());
    }
}

TEST_CASE("a fill stops at other tiles and does not leak through corners") {
    EditSession session = bench_with(Tool::fill, ". #..\n.#...\n+...X\n");
    session.choose_tile('i');
    drag(session, {0, 0}, {0, 0});
    CHECK(session.parsed().bytes() == "ii#..\ni#...\n+...X\n");
}

TEST_CASE("a fill past the limit on things is refused and changes nothing") {
    EditSession session = bench_with(Tool::fill);
    session.stretch({.top = 200, .right = 200});
    session.choose_tile('s');
    const std::string before = session.parsed().bytes();
    CHECK_THROWS_AS(session.press({0, 0}), RefusedEdit);
    CHECK(session.parsed().bytes() == before);
}

TEST_CASE("picking takes the ink and goes back to the tool that paints") {
    EditSession session = bench_with(Tool::rectangle);
    session.choose_tool(Tool::pick);
    drag(session, {4, 2}, {4, 2});
    CHECK(session.chosen_tile() == U'X');
    CHECK(session.tool() == Tool::rectangle);
    CHECK_FALSE(session.document().is_unsaved());
}

TEST_CASE("painting the start moves it with any tool") {
    for (const Tool tool : {Tool::brush, Tool::rectangle, Tool::fill}) {
        EditSession session = bench_with(tool);
        session.choose_tile('+');
        drag(session, {0, 0}, {2, 1});
        CHECK(session.parsed().bytes() == ".....\n..+..\n....X\n");
    }
}

TEST_CASE("a moved selection stays inside the level and its signs keep their texts") {
    EditSession session = bench_with(Tool::select, "sign: A\nsign: B\nsign: C\n??.?..\n+....X\n");
    drag(session, {0, 0}, {1, 0});
    drag(session, {1, 0}, {9, -3});
    CHECK(session.parsed().bytes() == "sign: C\nsign: A\nsign: B\n...???\n+....X\n");
    CHECK(session.selection_text() == "??\n");
}

TEST_CASE("a cut piece is plain text and can be pasted elsewhere") {
    EditSession session = bench_with(Tool::select, "s-...\n-....\n+..#X\n");
    drag(session, {0, 0}, {1, 1});
    const std::string piece = session.selection_text();
    CHECK(piece == "s-\n-.\n");
    session.erase_selection();
    session.paste(piece, {1, 1});
    session.move_to({3, 2});
    drag(session, {3, 2}, {3, 2});
    CHECK(session.parsed().bytes() == ".....\n..s-.\n+.-#X\n");
}

TEST_CASE("text from elsewhere is pasted without its header and in the level's own dialect") {
    EditSession session = bench_with(Tool::brush, "1.X\n");
    session.paste("name: Other\r\n// note\r\n\r\n  +\r\n####\r\n\r\n", {0, 0});
    session.press({0, 0});
    CHECK(session.parsed().bytes() == "..1.\n####\n");
    CHECK(patch_from_text("#\t\ts\n") == patch_from_text("#.s"));
    CHECK_THROWS_AS(session.paste(" \n", {0, 0}), RefusedEdit);
    CHECK_THROWS_AS(session.paste(std::string(9000, '#'), {0, 0}), RefusedEdit);
}

TEST_CASE("the palette has every tile of the dialect and of the legend") {
    const auto is_usual = [](const TileInfo& info) { return info.role != Role::kit; };
    const auto usual = static_cast<std::size_t>(std::count_if(tile_table.begin(), tile_table.end(), is_usual));
    CHECK(palette_of(*manuscript_of("+X")).size() == usual);
    CHECK(palette_of(*manuscript_of("legend: L=ladder\n+X")).size() == usual + 1);
    CHECK(character_for(*manuscript_of("1X"), '+') == U'1');
    CHECK_FALSE(character_for(*manuscript_of("1X"), 'H'));
}

TEST_CASE("a new level has no faults") {
    const LevelReading reading = read_level(new_level_text("Mine"));
    CHECK(reading.diagnostics.all().empty());
    CHECK(reading.level.value().blueprint().name == "Mine");
}

TEST_CASE("the jump arc has a second leg that climbs six tiles only if the level grants the stroke") {
    Rules rules = rules_of(RuleSet::modern);
    CHECK(jump_arcs(rules).with_stroke.empty());
    rules.abilities.insert(Ability::stroke);
    float top = 0;
    for (const Vec2f point : jump_arcs(rules).with_stroke) top = std::min(top, point.y);
    CHECK(-top > 6);
    CHECK(-top < 7);
}

TEST_CASE("the jump arc rises as high as the hero does and follows the rules") {
    const auto height_of = [](const Rules& rules) {
        float top = 0;
        for (const Vec2f point : jump_arcs(rules).plain) top = std::min(top, point.y);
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
