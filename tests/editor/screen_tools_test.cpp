#include "editor/open_editor.hpp"
#include "inkhop/editor/screen/minimap.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

std::string floor_of_size(Vec2i size) {
    Patch grid(size);
    grid.fill({{0, size.y - 1}, {size.x, size.y}}, '#');
    grid.set({1, size.y - 2}, '+');
    grid.set({4, size.y - 2}, 'X');
    return patch_to_text(grid);
}

}  // namespace

TEST_CASE("a clicked thing is tuned by the mouse and by keys with one step of undo for each") {
    const std::string level = ".mm..k\n......\n+....X\n######\n";
    OpenEditor session(level);
    session.click(Command::tune);
    session.click({5, 0});
    session.click_in(session.editor().settings.control_box(0));
    CHECK(session.editor().session.parsed().blueprint().settings_at({5, 0}).group() == Group::square);

    session.click({1, 0});
    const Boxf slider = session.editor().settings.control_box(0);
    session.drag(session.point_in(slider), session.point_in(slider.moved({slider.width(), 0})));
    CHECK(session.editor().session.parsed().blueprint().settings_at({2, 0}).speed == tuning::fastest_mover);
    session.press(Key::down);
    for (const char* digit : {"2", "4", "0"}) session.type(digit);
    session.loop().draw();
    session.press(Key::enter);
    CHECK(session.text() == "legend: a=key(group=3)\nlegend: l=lift(period=240)\n.ll..a\n......\n+....X\n######\n");
    for (int step = 0; step < 3; ++step) session.press(Key::z, KMOD_LCTRL);
    CHECK(session.text() == level);
}

TEST_CASE("a lift is clicked where scrubbing has put it and goes home with another tool") {
    OpenEditor session(".m....\n+....X\n######\n");
    const auto lift_left = [&] {
        int left = -1;
        const Level& level = session.editor().view.level();
        level.visit_movers(level.stage().bounds(), [&](const Mover& lift) { left = lift.box.left; });
        return left;
    };
    const int home = lift_left();
    for (int press = 0; press < 12; ++press) session.press(Key::period, KMOD_LCTRL);
    const int column = session.editor().view.level().stage().grid().column_at(lift_left());
    REQUIRE(column > 1);
    session.click({column, 0});
    CHECK(session.editor().session.tuned() == Cell{1, 0});
    session.click(Command::brush);
    CHECK(lift_left() == home);
}

TEST_CASE("a vast level can be seen whole and crossed by the minimap and painted") {
    OpenEditor session(floor_of_size({1200, 40}));
    const GridView& view = session.editor().view;
    session.click_in(minimap_box(view).value());
    CHECK(view.cells_in_sight().contains({600, 20}));
    session.click({600, 20});
    CHECK(session.run_until([&] { return view.level().map().tile({600, 20}) == Tile::solid; }));
    session.press(Key::digit_0, KMOD_LCTRL);
    session.loop().draw();
    CHECK(size_of(view.cells_in_sight()) == Vec2i{1200, 40});
    CHECK_FALSE(minimap_box(view));
}

TEST_CASE("the view is where it was when the form closes") {
    OpenEditor session("+..X" + std::string(14, '.') + "?\n" + std::string(60, '#') + "\n");
    const Vec2i before = session.point_of({18, 0});
    push_mouse_move(before);
    session.ticks(2);
    session.press(Key::f2);
    REQUIRE(session.editor().form->focused().sign);
    session.press(Key::escape);
    CHECK(session.point_of({18, 0}) == before);
}

TEST_CASE("every tile of the palette is in sight in a wide window and in a tall one") {
    for (const Vec2i size : {Vec2i{1280, 720}, Vec2i{720, 1280}}) {
        OpenEditor session(new_level_text("Palette"));
        session.resize(size);
        for (const Swatch& swatch : palette_of(session.editor().session.parsed()))
            CHECK(session.editor().palette.box_of(swatch.character).height() > 40);
        session.click_in(session.editor().palette.box_of('z'));
        session.click({25, 0});
        CHECK(session.editor().session.parsed().grid().at({25, 0}) == U'z');
    }
}

TEST_CASE("a playtest from the cursor can begin with the keys") {
    OpenEditor session("k#....D.\n+#....DX\n########\n");
    push_mouse_move(session.point_of({3, 1}));
    session.ticks(2);
    session.press(Key::f5, KMOD_LCTRL);
    push_key(Key::right, true);
    CHECK(session.run_until([&] { return session.caption() == "Playtest won"; }));
}

TEST_CASE("saving under another name leaves the first file and writes over none") {
    OpenEditor session;
    const std::filesystem::path folder = session.level_file().parent_path();
    spill(folder / "taken.txt", "theirs");
    session.click({0, 0});
    session.press(Key::s, KMOD_LCTRL | KMOD_LSHIFT);
    for (const char* name : {"taken", "../out", "second"}) {
        REQUIRE(session.caption() == "Save as");
        session.press(Key::a, KMOD_LCTRL);
        session.type(name);
        session.press(Key::enter);
    }
    CHECK(session.caption() == "Editing second.txt");
    CHECK(slurp(folder / "second.txt") == session.text());
    CHECK(slurp(folder / "taken.txt") == "theirs");
    CHECK(slurp(session.level_file()) == small_level);
}

TEST_CASE("a new level from the menu is first saved under its own name") {
    OpenEditor session;
    const std::filesystem::path folder = session.level_file().parent_path();
    session.edit(folder / "my-level-2.txt");
    session.press(Key::f2);
    session.type("Zoë's Cave: 2/3!");
    session.press(Key::s, KMOD_LCTRL);
    CHECK(session.caption() == "Editing zoës-cave-2-3.txt");
    CHECK_FALSE(exists(folder / "my-level-2.txt"));
}
