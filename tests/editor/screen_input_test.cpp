#include "editor/open_editor.hpp"
#include "inkhop/core/random.hpp"
#include "inkhop/platform/input/clipboard.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

TEST_CASE("the four corner tiles can be painted at every size of window") {
    for (const Vec2i size : {Vec2i{640, 360}, Vec2i{800, 600}, Vec2i{1920, 1080}}) {
        OpenEditor session(new_level_text("Corners"));
        session.resize(size);
        REQUIRE(session.context().canvas.pixels() == size);
        session.type("i");
        const std::array corners{Cell{0, 0}, Cell{25, 0}, Cell{0, 14}, Cell{25, 14}};
        for (const Cell corner : corners) session.click(corner);
        for (const Cell corner : corners) CHECK(session.editor().session.parsed().grid().at(corner) == U'i');
    }
}

TEST_CASE("the toolbar and the palette and a right click choose what is painted") {
    OpenEditor session;
    session.click(Command::rectangle);
    session.click_in(session.editor().palette.box_of('s'));
    session.drag(session.point_of({1, 0}), session.point_of({2, 1}));
    session.click({0, 3}, SDL_BUTTON_RIGHT);
    session.click({5, 0});
    CHECK(session.text() == "// mine\n.ss..#\n.ss...\n+....X\n######\n");
}

TEST_CASE("a shift click draws a line from the last tile") {
    OpenEditor session;
    session.click({0, 0});
    push_key(Key::left_shift, true, KMOD_LSHIFT);
    session.click({5, 0});
    CHECK(session.text() == "// mine\n######\n......\n+....X\n######\n");
}

TEST_CASE("the middle button and Space pan without painting and zooming keeps a tile under the mouse") {
    OpenEditor session;
    const Vec2i before = session.point_of({3, 1});
    session.drag(before, before + Vec2i{9, 0}, SDL_BUTTON_MIDDLE);
    push_key(Key::space, true);
    session.drag(before, before + Vec2i{9, 0});
    CHECK(std::abs(session.point_of({3, 1}).x - before.x - 18) <= 1);
    CHECK(session.text() == small_level);

    const Vec2i pivot = session.point_of({0, 0});
    const float tile = session.editor().view.tile_size();
    push_mouse_move(pivot);
    push_key(Key::left_ctrl, true, KMOD_LCTRL);
    push_wheel(3);
    session.ticks(2);
    CHECK(session.editor().view.tile_size() > 1.5F * tile);
    CHECK(std::abs(session.point_of({0, 0}).x - pivot.x) <= 2);
}

TEST_CASE("losing focus ends a stroke and the mouse works on return") {
    OpenEditor session;
    push_mouse_button(session.point_of({0, 0}), true);
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    push_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    push_mouse_move(session.point_of({3, 0}));
    session.ticks(2);
    session.click({5, 0});
    CHECK(session.text() == "// mine\n#....#\n......\n+....X\n######\n");
}

TEST_CASE("undo and redo go by the letter on a keyboard that swaps Y and Z") {
    OpenEditor session;
    session.click({0, 0});
    push_key(Key::y, true, KMOD_LCTRL, SDLK_z);
    session.ticks(2);
    CHECK(session.text() == small_level);
    push_key(Key::z, true, KMOD_LCTRL, SDLK_y);
    session.ticks(2);
    CHECK(session.text() != small_level);
}

TEST_CASE("each side can be dragged out and in and undone to the same bytes") {
    for (const auto& [side, outward] :
         {std::pair{Side::left, Vec2i{-1, 0}}, {Side::top, {0, -1}}, {Side::right, {1, 0}}, {Side::bottom, {0, 1}}}) {
        OpenEditor session;
        const int tile = session.point_of({1, 0}).x - session.point_of({0, 0}).x;
        for (const int cells : {2, -3}) {
            const Vec2i before = session.editor().session.parsed().grid().size();
            const Vec2i handle = session.point_in(session.editor().view.handle_box(side));
            session.drag(handle, handle + outward * (tile * cells));
            const Vec2i growth = session.editor().session.parsed().grid().size() - before;
            CHECK(growth == Vec2i{std::abs(outward.x), std::abs(outward.y)} * cells);
        }
        session.press(Key::z, KMOD_LCTRL);
        session.press(Key::z, KMOD_LCTRL);
        CHECK(session.text() == small_level);
    }
}

TEST_CASE("a level can be drawn and resized and described with no mouse") {
    OpenEditor session;
    session.press(Key::up, KMOD_LCTRL);
    session.press(Key::up, KMOD_LSHIFT);
    session.press(Key::l, KMOD_LCTRL);
    session.type("-");
    for (const Key key : {Key::enter, Key::right, Key::right, Key::enter, Key::down}) session.press(key);
    session.press(Key::b, KMOD_LCTRL);
    session.type("?");
    session.press(Key::enter);
    session.press(Key::f2);
    session.type("Grüßx");
    for (const Key key : {Key::backspace, Key::up, Key::up, Key::up, Key::up, Key::up, Key::right, Key::escape})
        session.press(key);
    session.press(Key::s, KMOD_LCTRL);
    CHECK(slurp(session.level_file()) ==
          "// mine\nsign: Grüß\ntheme: orange\n---...\n..?...\n......\n+....X\n######\n");
}

TEST_CASE("pieces go to and from the clipboard as plain text") {
    OpenEditor session;
    session.click(Command::select);
    session.drag(session.point_of({4, 2}), session.point_of({5, 3}));
    session.press(Key::x, KMOD_LCTRL);
    CHECK(clipboard_text() == ".X\n##\n");
    set_clipboard_text("sXs\r\n");
    session.press(Key::v, KMOD_LCTRL);
    session.click({2, 0});
    CHECK(session.text() == "// mine\n.sXs..\n......\n+.....\n####..\n");
}

TEST_CASE("a gamepad alone can paint and save and get out") {
    OpenEditor session;
    VirtualPad pad;
    session.ticks(2);
    for (const Button button : {Button::dpad_up, Button::right_shoulder, Button::south, Button::east, Button::south}) {
        pad.tap(button);
        session.ticks(3);
    }
    CHECK_FALSE(session.loop().running());
    CHECK(slurp(session.level_file()) == "// mine\n......\ni.....\n+....X\n######\n");
}

TEST_CASE("faults and the verdict follow the drawing") {
    OpenEditor session("######\n+.x.X#\n######\n");
    const BackgroundChecker& proof = session.editor().checker;
    const auto verdict_becomes = [&](Verdict verdict) {
        return session.run_until([&] { return proof.solution() && proof.solution()->verdict == verdict; });
    };
    REQUIRE(session.run_until([&] { return !proof.faults().empty(); }));
    CHECK(proof.faults().front().cell == Cell{2, 1});
    session.press(Key::f5);
    CHECK(session.caption() == "Editing own.txt");
    session.press(Key::f8);
    session.press(Key::forward_delete);
    CHECK(verdict_becomes(Verdict::beatable));
    CHECK(proof.faults().empty());
    session.click({2, 1});
    CHECK(verdict_becomes(Verdict::impossible));
}

TEST_CASE("a dead end is a warning in the editor and a key plays the way into it") {
    OpenEditor session("##############\n#.D.+k..D.kX.#\n##############\n");
    const BackgroundChecker& checker = session.editor().checker;
    REQUIRE(session.run_until([&] { return checker.solution() && checker.solution()->surveyed_all; }));
    REQUIRE(checker.faults().size() == 1);
    CHECK(checker.faults().front().cell == Cell{2, 1});
    session.press(Key::f7, KMOD_LSHIFT);
    CHECK(session.caption() == "Playtest");
    CHECK(session.run_until([&] { return session.editor().trail.back().x < 4 * 48; }));
}

TEST_CASE("a playtest from the cursor comes back with the trail and saves nothing") {
    OpenEditor session;
    push_mouse_move(session.point_of({3, 2}));
    session.ticks(2);
    session.press(Key::f5, KMOD_LSHIFT);
    REQUIRE(session.caption() == "Playtest");
    push_key(Key::right, true);
    REQUIRE(session.run_until([&] { return session.caption() == "Editing own.txt"; }));
    const Grid& grid = session.editor().view.level().stage().grid();
    CHECK(grid.column_at(to_fixed(session.editor().trail.front().x)) == 3);
    CHECK(session.editor().trail.back().x > session.editor().trail.front().x);
    CHECK(session.context().saves.progress().levels.empty());
}

TEST_CASE("whatever is pressed in the editor can be undone") {
    constexpr std::array keys{Key::left, Key::right,     Key::up,        Key::down, Key::enter, Key::tab, Key::f2,
                              Key::f8,   Key::backspace, Key::page_down, Key::a,    Key::c,     Key::v,   Key::x,
                              Key::z,    Key::y,         Key::m,         Key::j,    Key::minus, Key::t,   Key::d,
                              Key::p,    Key::h,         Key::k,         Key::o,    Key::period};
    const std::string original = "thme: red\nsign: Hi\n..?.x.\n......\n+....X\n######\n";
    OpenEditor session(original);
    Random random(3);
    int versions = 0;
    for (int act = 0; act < 1500; ++act) {
        const std::string before = session.text();
        const int x = random.between(0, 480);
        const Vec2i anywhere{x, random.between(30, 270)};
        const int column = random.between(-1, 6);
        const Vec2i near = session.point_of({column, random.between(-1, 4)});
        const Vec2i point = random.chance(30) || near.y < 30 ? anywhere : near;
        const Key key = random.pick(keys);
        switch (random.between(0, 4)) {
            case 0: push_mouse_button(point, random.chance(50)); break;
            case 1: push_mouse_move(point); break;
            case 2: session.type(random.pick(std::array{"s", "?", "+", ".", "é", "\""})); break;
            default: tap_key(key, random.pick(std::array<Uint16, 4>{KMOD_NONE, KMOD_NONE, KMOD_LCTRL, KMOD_LSHIFT}));
        }
        session.ticks(1);
        if (act % 50 == 0) session.loop().draw();
        versions += session.text() != before ? 1 : 0;
    }
    CHECK(versions > 100);
    do {
        session.press(Key::z, KMOD_LCTRL);
    } while (session.editor().session.document().can_undo());
    CHECK(session.text() == original);
}
