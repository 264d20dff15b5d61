#include <string>

#include "inkhop/view/interface/map_spread.hpp"
#include "support/catch.hpp"
#include "support/session.hpp"

namespace inkhop::test {
namespace {

/// A notebook whose levels are all open, and are named "Page 1" and on.
void open_map_of(Session& session, int levels) {
    for (int level = 1; level <= levels; ++level) {
        const std::string number = std::to_string(level);
        spill(session.folder / "book" / (number + "-page.txt"), "name: Page " + number + "\n.....\n+...X\nrrrrr\n");
    }
    session.open(map_screen(session.context(), session.context().shelf.notebook_at(session.folder / "book")));
}

void click_on(Session& session, const Boxf& box) {
    const Vec2i point = (box.centre() * session.context().canvas.pixels_per_unit()).as<int>();
    push_mouse_button(point, true);
    push_mouse_button(point, false);
    session.settle();
}

/// Of the first level's picture.
int red_pixels_on_map(Session& session, std::size_t levels) {
    REQUIRE(session.run_until([&] { return session.loop().top().is_still(); }));
    const Canvas& canvas = session.context().canvas;
    const Boxf room = SpreadLayout(canvas.size(), levels).picture_room(0);
    const Image picture = session.picture().cropped(
        Boxf::at(room.corner() * canvas.pixels_per_unit(), room.size() * canvas.pixels_per_unit()).as<int>());
    int red = 0;
    for (const Colour pixel : picture.pixels()) red += pixel.r > 200 && pixel.g < 130 && pixel.b < 130 ? 1 : 0;
    return red;
}

}  // namespace

TEST_CASE("a page on the map is in pencil until it is won") {
    Session session;
    open_map_of(session, 1);
    const int before = red_pixels_on_map(session, 1);
    session.tap(Key::enter);
    session.win();
    session.tap(Key::escape);
    REQUIRE(session.caption() == "Level map");
    CHECK(red_pixels_on_map(session, 1) > before + 200);
}

TEST_CASE("the map is worked by rows, spreads, tabs and clicks") {
    Session session;
    open_map_of(session, 16);
    const SpreadLayout layout(session.context().canvas.size(), most_levels_on_a_spread);
    std::string expected;
    SECTION("down goes to the page below") {
        session.tap(Key::down);
        session.tap(Key::enter);
        expected = "Page 5";
    }
    SECTION("and then turns over") {
        for (const Key key : {Key::down, Key::down, Key::enter}) session.tap(key);
        expected = "Page 8";
    }
    SECTION("a tab and a click") {
        click_on(session, layout.tab(1));
        click_on(session, layout.slot(6));
        expected = "Page 14";
    }
    CHECK(session.caption() == expected);
}

TEST_CASE("the map leads to the journal and the timed runs") {
    Session session;
    open_map_of(session, 2);
    session.tap(Key::x);
    CHECK(session.caption() == "Journal");
    session.tap(Key::escape);
    session.tap(Key::r);
    CHECK(session.caption() == "Timed runs");
    session.tap(Key::escape);
    click_on(session, Boxf::at({930, 688}, {}));
    CHECK(session.caption() == "Journal");
}

TEST_CASE("a long notebook is read over several frames, and a press meanwhile is not lost") {
    Session session;
    open_map_of(session, 150);
    session.loop().draw();
    tap_key(Key::right);
    tap_key(Key::enter);
    session.ticks(1);
    CHECK_FALSE(session.loop().top().is_still());
    session.ticks(60);
    CHECK(session.caption() == "Page 2");
}

TEST_CASE("the places of a spread lie apart and on the screen in any window") {
    for (const float width : {330.0F, 405.0F, 720.0F, 960.0F, 1280.0F, 2560.0F}) {
        for (std::size_t levels = 1; levels <= most_levels_on_a_spread; ++levels) {
            CAPTURE(width, levels);
            const SpreadLayout layout({width, Canvas::height}, levels);
            CHECK(layout.tab(0).right <= width);
            for (std::size_t level = 0; level < levels; ++level) {
                const Boxf slot = layout.slot(level).grown(-1, -1);
                CHECK(slot.clipped_to(layout.book().pages) == slot);
                CHECK(layout.picture_room(level).height() > 40);
                CHECK_FALSE(slot.overlaps(level == 0 ? layout.heading() : layout.slot(level - 1)));
                CHECK_FALSE(slot.overlaps(layout.totals()));
            }
        }
    }
}

}  // namespace inkhop::test
