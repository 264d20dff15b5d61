#include <cstdlib>

#include "fixtures.hpp"
#include "inkhop/core/path.hpp"
#include "inkhop/core/random.hpp"
#include "inkhop/editor/model/palette.hpp"
#include "inkhop/editor/model/thing_settings.hpp"
#include "inkhop/formats/level_text.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

int bytes_that_differ(const std::string& one, const std::string& other) {
    if (one.size() != other.size()) return -1;
    int count = 0;
    for (std::size_t at = 0; at < one.size(); ++at) count += one[at] != other[at] ? 1 : 0;
    return count;
}

/// Opens it, then paints over one tile and paints that tile back, so that the writer is really used.
void check_survives(const std::string& bytes) {
    const ParsedLevelFile::Ptr opened = manuscript_of(bytes);
    CHECK(opened->bytes() == bytes);
    for (const Cell cell : opened->grid().cells()) {
        const char32_t original = opened->grid().at(cell);
        const TileInfo* info = opened->tile_of(original);
        if (info == nullptr || info->tile != Tile::solid || original > 127) continue;
        const std::string edited = painted(bytes, cell, ':');
        CHECK(bytes_that_differ(bytes, edited) == 1);
        CHECK(painted(edited, cell, original) == bytes);
        return;
    }
}

void check_folder_survives(const std::filesystem::path& folder) {
    const std::vector<std::filesystem::path> files = files_below(folder, ".txt");
    REQUIRE_FALSE(files.empty());
    for (const std::filesystem::path& path : files) {
        INFO(path_to_utf8(path));
        check_survives(slurp(path));
    }
}

/// Whatever it changes, one undo takes back.
void use_a_one_step_tool(EditSession& session, Random& random, Cell cell) {
    session.put_down();
    const std::string before = session.parsed().bytes();
    const Axis axis = random.chance(50) ? Axis::x : Axis::y;
    const int choice = random.between(0, 5);
    if (choice == 0) session.flip(axis);
    if (choice == 1) session.insert_band(axis, cell);
    if (choice == 2) session.delete_band(axis, cell);
    if (choice == 3 || choice == 4) {
        session.choose_tool(choice == 3 ? Tool::slope : Tool::pen);
        drag(session, cell, cell.shifted(random.pick(eight_ways) * 3));
    }
    if (choice == 5) {
        session.choose_tool(Tool::tune);
        for (const Cell each : session.parsed().grid().cells()) {
            if (!session.tuned() || random.chance(5)) session.press(each);
        }
        if (!session.tuned()) return;
        const SettingInfo& setting = *random.pick(settings_taken_at(session.parsed(), *session.tuned()));
        for (int drags = 0; drags < 3; ++drags) session.set_setting(setting, random.between(0, setting.most));
        session.release();
    }
    if (session.parsed().bytes() == before) return;
    session.undo();
    REQUIRE(session.parsed().bytes() == before);
    session.redo();
}

void edit_at_random(EditSession& session, Random& random) {
    const auto any_cell = [&] {
        const int x = random.between(-1, session.parsed().grid().size().x);
        return Cell{x, random.between(-1, session.parsed().grid().size().y)};
    };
    const auto any_margin = [&] { return random.between(-2, 2); };
    constexpr std::array keys{"name", "sign", "theme", "par", "author"};
    constexpr std::array values{"red", "", " spaced ", "\"quoted\"", "7,5", "日本語", "a, b,"};
    switch (random.between(0, 13)) {
        case 0: session.choose_tool(static_cast<Tool>(random.between(0, static_cast<int>(Tool::select)))); break;
        case 1: session.choose_tile(random.pick(palette_of(session.parsed())).character); break;
        case 2: session.stretch({any_margin(), any_margin(), any_margin(), any_margin()}); break;
        case 3: {
            const std::vector<std::string> lines(static_cast<std::size_t>(random.between(0, 2)), random.pick(values));
            session.set_header(random.pick(keys), lines);
            break;
        }
        case 4:
            session.paste(random.chance(50) ? session.selection_text() : "sign: Hi\nlegend: a=lift(phase=5)\n?+a\n/{x",
                          any_cell());
            break;
        case 5: random.chance(70) ? session.erase_selection() : session.select_all(); break;
        case 6: random.chance(50) ? session.undo() : static_cast<void>(session.cancel()); break;
        case 7: session.release(); break;
        case 8: session.move_to(any_cell()); break;
        case 9:
        case 10: use_a_one_step_tool(session, random, any_cell()); break;
        default: session.press(any_cell(), random.chance(20) ? StrokeStart::from_last_cell : StrokeStart::here);
    }
}

}  // namespace

TEST_CASE("files in every form survive opening and painting") {
    for (const std::string& bytes : awkward_files()) {
        INFO(bytes);
        check_survives(bytes);
    }
}

TEST_CASE("the shipped levels survive opening and painting and so do those in INKHOP_EXTRA_LEVELS") {
    if (const char* extra = std::getenv("INKHOP_EXTRA_LEVELS")) check_folder_survives(path_from_utf8(extra));
    check_folder_survives(source_dir() / "levels");
    check_folder_survives(source_dir() / "tests/data/formats");
}

TEST_CASE("random edits undo and redo through the same bytes") {
    Random random(7);
    for (int round = 0; round < 280; ++round) {
        const std::string original = awkward_files()[static_cast<std::size_t>(round) % awkward_files().size()];
        INFO("round " << round);
        EditSession session(manuscript_of(original));
        std::vector<std::string> seen{original};
        for (int edit = 0; edit < 80; ++edit) {
            try {
                edit_at_random(session, random);
            } catch (const RefusedEdit&) {
                session.cancel();
            }
            seen.push_back(session.parsed().bytes());
        }
        session.choose_tool(Tool::brush);
        std::vector<std::string> undone;
        for (; session.document().can_undo(); session.undo()) undone.push_back(session.parsed().bytes());
        REQUIRE(session.parsed().bytes() == original);
        REQUIRE_FALSE(session.document().is_unsaved());
        for (; !undone.empty(); undone.pop_back()) {
            session.redo();
            REQUIRE(session.parsed().bytes() == undone.back());
            REQUIRE(std::find(seen.begin(), seen.end(), undone.back()) != seen.end());
        }
    }
}

TEST_CASE("random painting and resizing is never refused and the game reads what the editor shows") {
    Random random(11);
    for (int round = 0; round < 280; ++round) {
        ParsedLevelFile::Ptr level =
            manuscript_of(awkward_files()[static_cast<std::size_t>(round) % awkward_files().size()]);
        const ParsedLevelFile::Ptr first = level;
        for (int edit = 0; edit < 30; ++edit) {
            INFO(level->text().utf8);
            Patch grid = level->grid();
            const Cell cell{random.between(0, grid.size().x - 1), random.between(0, grid.size().y - 1)};
            grid.set(cell, random.chance(40) ? blank : random.pick(std::u32string(U"#-X")));
            level = with_grid(level, grid);
            REQUIRE(level->grid() == grid);
            if (random.chance(20)) {
                const int left = random.between(-cell.x / 2, 2);
                level = with_margins(
                    level, {left, random.between(-cell.y / 2, 1), random.between(0, 2), random.between(0, 1)});
            }
            const LevelReading reading = read_level(level->bytes());
            if (reading.level) REQUIRE(reading.level->map() == Level(level->blueprint()).map());
        }
        CHECK(level->dialect() == first->dialect());
        CHECK(level->text().byte_order_mark == first->text().byte_order_mark);
        CHECK(level->header_values("theme") == first->header_values("theme"));
    }
}
