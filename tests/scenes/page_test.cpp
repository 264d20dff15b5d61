// The reveal, the traced route and the page button.
#include <algorithm>

#include "inkhop/view/drawing/hero_ink.hpp"
#include "inkhop/view/world/route.hpp"
#include "support/catch.hpp"
#include "support/session.hpp"

namespace inkhop::test {
namespace {

constexpr int whole_reveal_ticks = Reveal::hold_ticks + Reveal::swoop_ticks;

bool shows_the_desk(Session& session) {
    const Colour corner = session.picture().at({1, 1});
    return corner.r < 90 && corner.g < 70 && corner.b < 70;
}

/// The hero is of another blue.
int pixels_of_route(Session& session, Colour ink = colours::wet_ink) {
    const Image picture = session.picture();
    return static_cast<int>(std::count(picture.pixels().begin(), picture.pixels().end(), ink));
}

long blots_on(const Route& route) {
    return std::count_if(route.begin(), route.end(), [](const RoutePoint& at) { return at.trace == Trace::blot; });
}

}  // namespace

TEST_CASE("a level opens on its page and comes down to the hero with its clock unstarted") {
    Session session;
    session.play(stroll);
    CHECK(shows_the_desk(session));
    session.ticks(whole_reveal_ticks - 2);
    CHECK(session.playing().reveal().is_showing());
    session.ticks(2);
    CHECK_FALSE(shows_the_desk(session));
    CHECK(session.playing().level().state().tick == 0);
    CHECK(session.playing().attempt().inputs().empty());
}

TEST_CASE("a press skips the reveal and does what it would have done after it") {
    const auto inputs_after = [](int wait, Key key) {
        Session session;
        session.play(stroll);
        session.ticks(wait);
        session.hold(key, 5);
        CHECK_FALSE(session.playing().reveal().is_showing());
        return session.playing().attempt().inputs();
    };
    const std::vector<Input> jump = inputs_after(whole_reveal_ticks, Key::space);
    CHECK(jump.back().jump);
    CHECK(inputs_after(Reveal::hold_ticks + 20, Key::space) == jump);
    CHECK(inputs_after(3, Key::enter).empty());
}

TEST_CASE("neither starting again nor a changed file shows the reveal") {
    Session session;
    session.play(stroll);
    SECTION("starting again") {
        session.tap(Key::escape);
        session.choose("Start again");
    }
    SECTION("a changed file") {
        spill(session.level_file(), "+...X\n#####\n");
        session.ticks(10);
    }
    CHECK_FALSE(session.playing().reveal().is_showing());
}

TEST_CASE("with reduced motion the reveal and the tracing are cuts") {
    Session session;
    session.change_settings([](Settings& settings) { settings.reduced_motion = true; });
    session.play(stroll);
    for (; session.playing().reveal().is_showing(); session.ticks(1)) REQUIRE(session.playing().reveal().share(0) == 0);
    session.win();
    CHECK(shows_the_desk(session));
    CHECK(pixels_of_route(session) > 50);
}

TEST_CASE("the pen traces the route by itself, or at once on a press that still works the menu") {
    Session session;
    session.play(stroll);
    session.win();
    CHECK(pixels_of_route(session) == 0);
    SECTION("by itself") {
        session.ticks(50);
        const int part = pixels_of_route(session);
        CHECK(part > 0);
        session.ticks(120);
        CHECK(pixels_of_route(session) > part);
    }
    SECTION("on a press") {
        tap_key(Key::down);
        session.ticks(1);
        CHECK(session.menu().selected() == 1);
        CHECK(pixels_of_route(session) > 50);
    }
    SECTION("and a choice need not wait for it") {
        tap_key(Key::enter);
        session.ticks(1);
        CHECK(session.playing().level().state().tick == 0);
    }
}

TEST_CASE("the route is in the chosen ink") {
    Session session;
    session.change_settings([](Settings& settings) { settings.ink = Ink::crimson; });
    session.play(stroll);
    session.win();
    session.tap(Key::right);
    CHECK(pixels_of_route(session) == 0);
    CHECK(pixels_of_route(session, in_ink(colours::wet_ink, session.context().canvas.ink())) > 50);
}

TEST_CASE("a resumed run keeps its whole route, and a rewind takes a blot back") {
    Session session;
    session.change_settings([](Settings& settings) { settings.assists.rewind = true; });
    session.play(stroll);
    const Vec2f start = session.playing().route().front().at;
    push_key(Key::right, true);
    REQUIRE(session.run_until([&] { return session.progress_of("own.txt").resume.has_value(); }));
    push_key(Key::right, false);
    session.tap(Key::r);
    session.ticks(60);
    session.tap(Key::escape);

    session.play(stroll);
    const Route resumed = session.playing().route();
    CHECK(resumed.front().at == start);
    CHECK(blots_on(resumed) == 1);
    session.hold(Key::backspace, 110);
    CHECK(blots_on(session.playing().route()) == 0);
}

TEST_CASE("each saved picture is a new file, and a failure is told") {
    Session session;
    session.play(stroll);
    session.win();
    SECTION("twice") {
        spill(session.folder / "data/pictures/own.png", "earlier");
        session.choose("Save picture");
        CHECK(slurp(session.folder / "data/pictures/own.png") == "earlier");
        CHECK(slurp(session.folder / "data/pictures/own-2.png").starts_with("\x89PNG"));
        CHECK(session.context().notices.showing().ends_with("own-2.png"));
    }
    SECTION("with a file in the folder's place") {
        spill(session.folder / "data/pictures", "in the way");
        session.choose("Save picture");
        CHECK(session.context().notices.showing().find("pictures") != std::string_view::npos);
        CHECK(slurp(session.folder / "data/pictures") == "in the way");
    }
    CHECK(session.caption() == "Finished");
}

TEST_CASE("the page is shown from the pause, and any press goes back to it") {
    Session session;
    session.play(stroll);
    const PlayScene& play = session.playing();
    session.hold(Key::right, 30);
    session.tap(Key::escape);
    const int tick = play.level().state().tick;
    session.choose("See the page");
    session.settle();
    CHECK(session.caption() == "The page");
    CHECK(shows_the_desk(session));
    session.tap(Key::space);
    CHECK(session.caption() == "Paused");
    session.tap(Key::x);
    CHECK(session.caption() == "The page");
    CHECK(play.level().state().tick == tick);
}

}  // namespace inkhop::test
