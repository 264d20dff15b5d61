#include "inkhop/editor/model/legend_edits.hpp"

#include "fixtures.hpp"
#include "inkhop/core/random.hpp"
#include "inkhop/editor/model/thing_settings.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

std::string with(const std::string& bytes, Cell cell, Setting setting, int value) {
    return with_setting(manuscript_of(bytes), cell, setting_table[static_cast<std::size_t>(setting)], value)->bytes();
}

void paste_at(EditSession& session, const std::string& text, Cell cell) {
    session.paste(text, cell);
    session.press(cell);
}

}  // namespace

TEST_CASE("a setting is written to the legend for the whole thing and taken out again") {
    const std::string plain = "name: A\r\n\r\n.mm.m\r\n+...X\r\n";
    const std::string fast = with(plain, {2, 0}, Setting::speed, 150);
    CHECK(fast == "name: A\r\nlegend: a=lift(speed=150)\r\n\r\n.aa.m\r\n+...X\r\n");
    CHECK(with(fast, {4, 0}, Setting::speed, 150) == "name: A\r\nlegend: a=lift(speed=150)\r\n\r\n.aa.a\r\n+...X\r\n");
    CHECK(with(fast, {1, 0}, Setting::speed, 0) == plain);
}

TEST_CASE("an entry is rewritten or removed where it stands and its neighbours keep their bytes") {
    const std::string grid = "\n.a.l\n+..X\n";
    const std::string level = "legend:  L = ladder, a:Cannon-left(period=70);  l=key( group=2 )" + grid;
    CHECK(with(level, {1, 0}, Setting::phase, 5) ==
          "legend:  L = ladder, a=cannon-left(period=70 phase=5);  l=key( group=2 )" + grid);
    CHECK(with(level, {3, 0}, Setting::group, 1) == "legend:  L = ladder, a:Cannon-left(period=70)\n.a.k\n+..X\n");
}

TEST_CASE("settings that cannot stand together give way") {
    CHECK(with("legend: a=flyer(speed=50)\n+aX\n", {1, 0}, Setting::period, 90) == "legend: a=flyer(period=90)\n+aX\n");
    CHECK(with("legend: a=inked(period=60 phase=5)\n+aX\n", {1, 0}, Setting::period, 0) == "+IX\n");
    CHECK_THROWS_AS(with("+IX\n", {1, 0}, Setting::phase, 5), RefusedEdit);
}

TEST_CASE("every setting of every tile can be set to both its ends") {
    for (const TileInfo& info : tile_table) {
        for (const SettingInfo& setting : setting_table) {
            if (!info.settings.has(setting.setting)) continue;
            INFO(info.name << ' ' << setting.name);
            std::string level = std::string("+.") + info.symbol + ".X\n#####\n";
            if (info.has(Trait::swaps)) level = with(level, {2, 0}, Setting::period, 60);
            for (const int value : {setting.most, setting.least}) {
                level = with(level, {2, 0}, setting.setting, value);
                const ParsedLevelFile::Ptr read = manuscript_of(level);
                CHECK(read->faults().all().empty());
                CHECK(read->blueprint().settings_at({2, 0}).*setting.member == value);
                CHECK(header_legend(*read).size() <= 1);
            }
        }
    }
}

TEST_CASE("a copy takes its legend and its sign texts to another level") {
    EditSession from(
        manuscript_of("sign: One\nsign: ' Two '\nlegend: a=cannon-left(period=70) n=lift(speed=150)\n"
                      "+?n?a{X\n"));
    from.choose_tool(Tool::select);
    drag(from, {2, 0}, {5, 0});
    CHECK(from.selection_text() ==
          "legend: a=cannon-left(period=70)\nlegend: n=lift(speed=150)\nsign: ' Two '\nn?a{\n");

    EditSession to(manuscript_of("sign: Last\nlegend: a=ladder x=lift(speed=150)\n+....a?X\n"));
    paste_at(to, from.selection_text(), {3, 0});
    CHECK(
        to.parsed().bytes() ==
        "sign: ' Two '\nsign: Last\nlegend: a=ladder x=lift(speed=150)\nlegend: l=cannon-left(period=70)\n+x?l{a?X\n");
    to.undo();
    CHECK_FALSE(to.document().can_undo());
}

TEST_CASE("a usual character keeps its meaning in a level that has given it another") {
    EditSession session(manuscript_of("legend: n=lift\n+n.X\n"));
    paste_at(session, "n\n", {2, 0});
    CHECK(session.parsed().bytes() == "legend: n=lift\nlegend: a=cannon-down\n+naX\n");
    CHECK_THROWS_WITH(session.paste("legend: a=lfit\na\n", {0, 0}),
                      Catch::Matchers::StartsWith("Line 1 of the clipboard"));
}

TEST_CASE("a mangled clipboard is pasted as one step or refused with nothing changed") {
    const std::string piece =
        "dialect: inkhop\nlegend: a=lift(speed=90, phase=3) é:key(group=2)\nsign: 'Hi'\n?aé\n./\\\n";
    Random random(13);
    int pasted = 0;
    for (int round = 0; round < 1500; ++round) {
        std::string text = piece;
        for (int slip = random.between(0, 3); slip > 0; --slip) {
            const auto place = static_cast<std::size_t>(random.between(0, static_cast<int>(text.size()) - 1));
            text[place] = random.chance(70) ? random.pick(std::string("=:(), \t\n/\"a1"))
                                            : static_cast<char>(random.between(0, 255));
        }
        const std::string original = random.pick(awkward_files());
        EditSession session(manuscript_of(original));
        try {
            paste_at(session, text, {0, 0});
            session.undo();
            ++pasted;
        } catch (const RefusedEdit&) {
            session.cancel();
        }
        REQUIRE(session.parsed().bytes() == original);
    }
    CHECK(pasted > 400);
}

TEST_CASE("a sign that is cut and pasted leaves no spare text") {
    EditSession session(manuscript_of("sign: A\nsign: B\n+??.X\n"));
    session.choose_tool(Tool::select);
    drag(session, {1, 0}, {1, 0});
    const std::string piece = session.selection_text();
    session.erase_selection();
    paste_at(session, piece, {3, 0});
    CHECK(session.parsed().bytes() == "sign: B\nsign: A\n+.??X\n");
}

TEST_CASE("a row that would begin with two slashes is spelled through the legend") {
    EditSession session(manuscript_of("..+X\n....\n####\n"));
    session.choose_tile('/');
    session.press({0, 1});
    for (const int x : {1, 2}) session.move_to({x, 1});
    session.release();
    CHECK(session.parsed().bytes() == "legend: a=slope-up\n..+X\na//.\n####\n");

    session.choose_tool(Tool::select);
    drag(session, {1, 1}, {2, 1});
    CHECK(session.selection_text() == "legend: a=slope-up\na/\n");
    session.delete_band(Axis::y, {});
    session.undo();
    session.delete_band(Axis::x, {0, 0});
    CHECK(session.parsed().bytes() == "legend: a=slope-up\n.+X\na/.\n###\n");

    const std::string spaced = painted("   +X\n /\n#####\n", {2, 1}, '/');
    CHECK(manuscript_of(spaced)->blueprint().map.is_slope({1, 1}));
    CHECK(manuscript_of(spaced)->grid().size() == Vec2i{5, 3});
}
