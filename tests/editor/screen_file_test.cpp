#include "editor/open_editor.hpp"
#include "inkhop/editor/model/fields.hpp"
#include "inkhop/store/write_file.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

constexpr std::string_view with_corner_painted = "// mine\n#.....\n......\n+....X\n######\n";
constexpr std::string_view from_outside = "+s.X\n####\n";

void close_window(Session& session) {
    push_plain_event(SDL_QUIT);
    session.ticks(3);
}

/// Waits for the recovery copy, and then ends the program with no chance to tidy up.
void crash_after_edit(OpenEditor& session) {
    const std::filesystem::path kept = session.folder / "data/recovery";
    REQUIRE(session.run_until([&] { return exists(kept) && !files_below(kept, ".txt").empty(); }));
    session.launch();
}

}  // namespace

TEST_CASE("closing the editor asks nothing when the bytes are as they were") {
    OpenEditor session;
    SECTION("untouched") {}
    SECTION("edited and undone") {
        session.click({0, 0});
        session.press(Key::z, KMOD_LCTRL);
    }
    SECTION("painted and erased") {
        session.click({0, 0});
        session.press(Key::forward_delete);
    }
    close_window(session);
    CHECK_FALSE(session.loop().running());
    session.edit(session.level_file());
    CHECK(session.caption() == "Editing own.txt");
}

TEST_CASE("closing the editor with changes asks and does as it is told") {
    OpenEditor session;
    session.click({0, 0});
    close_window(session);
    REQUIRE(session.caption() == "Save your changes?");
    session.tap(Key::escape);
    REQUIRE(session.caption() == "Editing own.txt (unsaved)");
    session.press(Key::f5);
    close_window(session);

    const bool saving = GENERATE(true, false);
    session.choose(saving ? "Save and leave" : "Leave without saving");
    CHECK_FALSE(session.loop().running());
    CHECK(slurp(session.level_file()) == (saving ? with_corner_painted : small_level));
    session.edit(session.level_file());
    CHECK(session.caption() == "Editing own.txt");
}

TEST_CASE("a save that fails says so and stays open and offers another place") {
    OpenEditor session;
    session.edit(session.level_file() / "under-a-file.txt");
    session.click({0, 0});
    const std::string work = session.text();
    close_window(session);
    session.choose("Save and leave");
    REQUIRE(session.caption() == "Not saved");
    session.choose("Keep editing");
    CHECK(session.caption() == "Editing under-a-file.txt (unsaved)");
    session.press(Key::s, KMOD_LCTRL);
    session.choose("Save it in My levels instead");
    CHECK(session.caption() == "Editing under-a-file.txt");
    CHECK(slurp(session.folder / "data/levels/under-a-file.txt") == work);
}

TEST_CASE("a hundred quick saves each leave a whole file and raise no question") {
    OpenEditor session;
    session.click({0, 0});
    for (int save = 0; save < 100; ++save) {
        session.press(save % 2 == 0 ? Key::z : Key::y, KMOD_LCTRL);
        session.press(Key::s, KMOD_LCTRL);
        REQUIRE(slurp(session.level_file()) == (save % 2 == 0 ? small_level : with_corner_painted));
        REQUIRE(session.caption() == "Editing own.txt");
    }
}

TEST_CASE("work is offered back after a crash and the file is untouched") {
    OpenEditor session;
    session.click({0, 0});
    crash_after_edit(session);
    session.edit(session.level_file());
    REQUIRE(session.caption() == "Unsaved work found");
    close_window(session);
    session.edit(session.level_file());

    const bool wanted = GENERATE(true, false);
    session.choose(wanted ? "Bring them back" : "Throw them away");
    CHECK(session.text() == (wanted ? with_corner_painted : small_level));
    CHECK(slurp(session.level_file()) == small_level);
    CHECK(files_below(session.folder / "data/recovery", ".txt").empty() != wanted);
}

TEST_CASE("a change from outside is taken in when nothing is unsaved") {
    OpenEditor session;
    spill(session.level_file(), from_outside);
    CHECK(session.run_until([&] { return session.text() == from_outside; }));
    write_file(session.level_file(), with_corner_painted);
    CHECK(session.run_until([&] { return session.text() == with_corner_painted; }));
    CHECK(session.caption() == "Editing own.txt");
}

TEST_CASE("a change from outside asks when something is unsaved") {
    OpenEditor session;
    session.click({0, 0});
    write_file(session.level_file(), from_outside);
    SECTION("when it is noticed") {}
    SECTION("when a save comes first") {
        session.press(Key::s, KMOD_LCTRL);
    }
    REQUIRE(session.run_until([&] { return session.caption() == "The file has changed"; }));
    CHECK(slurp(session.level_file()) == from_outside);
    session.choose("Load the file");
    CHECK(session.text() == from_outside);
    session.press(Key::z, KMOD_LCTRL);
    CHECK(session.text() == with_corner_painted);
    CHECK(session.caption() == "Editing own.txt (unsaved)");
}

TEST_CASE("saving over what another program wrote keeps it as a backup") {
    OpenEditor session;
    session.click({0, 0});
    const std::string theirs = GENERATE(std::string(from_outside), std::string("\0no level", 9));
    write_file(session.level_file(), theirs);
    session.press(Key::s, KMOD_LCTRL);
    if (theirs == from_outside) {
        session.choose("Keep my version");
        session.press(Key::s, KMOD_LCTRL);
    }
    CHECK(slurp(session.level_file()) == with_corner_painted);
    CHECK(slurp(session.folder / "own.txt.bak") == theirs);

    session.click({1, 0});
    session.press(Key::s, KMOD_LCTRL);
    CHECK(files_below(session.folder.path(), ".bak").size() == 1);
}

TEST_CASE("work that outlives two crashes still knows that the file has changed since") {
    OpenEditor session;
    session.click({0, 0});
    crash_after_edit(session);
    write_file(session.level_file(), from_outside);
    for (int crashes = 0; crashes < 2; ++crashes) {
        session.launch();
        session.edit(session.level_file());
        REQUIRE(session.caption() == "Older unsaved work found");
        session.choose("Bring them back");
    }
    session.press(Key::s, KMOD_LCTRL);
    CHECK(slurp(session.level_file()) == with_corner_painted);
    CHECK(slurp(session.folder / "own.txt.bak") == from_outside);
}

TEST_CASE("a header line with a comment after it can be mended in the form") {
    const OpenEditor session("par: 9 // seconds\n+X\n##\n");
    CHECK(fields_of(session.editor().session.parsed()).front().value == "par: 9 // seconds");
}

TEST_CASE("a level whose file is deleted counts as unsaved and can be put back") {
    OpenEditor session;
    std::filesystem::remove(session.level_file());
    REQUIRE(session.run_until([&] { return session.caption() == "Editing own.txt (unsaved)"; }));
    session.press(Key::s, KMOD_LCTRL);
    CHECK(slurp(session.level_file()) == small_level);
}

TEST_CASE("a campaign level is edited as a copy in My levels") {
    OpenEditor session;
    spill(session.folder / "data/levels/first.txt", from_outside);
    session.edit(session.folder / "levels/crayons/1-one/1-first.txt");
    session.click({3, 0});
    session.press(Key::s, KMOD_LCTRL);
    CHECK(session.text() != stroll);
    CHECK(slurp(session.folder / "data/levels/first-2.txt") == session.text());
    CHECK(slurp(session.folder / "data/levels/first.txt") == from_outside);
    CHECK(slurp(session.folder / "levels/crayons/1-one/1-first.txt") == stroll);
}

TEST_CASE("a new level leaves no file until it is saved") {
    OpenEditor session;
    session.edit(session.folder / "new/deep-cave.txt");
    CHECK_FALSE(exists(session.folder / "new"));
    session.click(Command::save);
    CHECK(slurp(session.folder / "new/deep-cave.txt") == new_level_text("Deep Cave"));
}

TEST_CASE("a file that is no level does not open in the editor") {
    Session session;
    spill(session.level_file(), std::string("\0\1\2", 3));
    CHECK(edit_file(session.context(), session.level_file()).stays());
    CHECK(session.context().notices.showing().starts_with("own.txt cannot be edited: this is not a text file"));
}
