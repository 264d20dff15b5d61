// Looking up and down, and signs that wait to be read.
#include <string>

#include "support/catch.hpp"
#include "support/session.hpp"

namespace inkhop::test {
namespace {

/// Those two rows in the middle of a shaft.
std::string in_a_shaft(const std::string& stand, const std::string& floor) {
    std::string air;
    for (int row = 0; row < 20; ++row) air += ".....\n";
    return air + stand + '\n' + floor + '\n' + air + "....X\n#####\n";
}

/// How far the view is from where it would be by itself, in tiles.
float tiles_looked(Session& session) {
    const PlayScene& play = session.playing();
    const Canvas& canvas = session.context().canvas;
    const float plain = play.presenter().view().camera(play.level(), canvas.size(), 1).centre.y;
    return (play.presenter().camera(canvas, play.level(), 1).centre.y - plain) / play.level().rules().tile_px.y;
}

}  // namespace

TEST_CASE("holding down or up while standing looks that way until it is let go") {
    Session session;
    session.play(in_a_shaft(".+...", "#####"));
    session.hold(Key::down, 10);
    CHECK(tiles_looked(session) == 0);
    session.ticks(2);
    session.hold(Key::down, 90);
    CHECK(tiles_looked(session) > 5);
    session.ticks(60);
    CHECK(tiles_looked(session) == 0);
    session.hold(Key::up, 160);  // which jumps first
    CHECK(tiles_looked(session) < -4);
}

TEST_CASE("down does not look when it began a drop or a climb") {
    Session session;
    SECTION("a drop") {
        session.play(in_a_shaft(".+...", "-----\n.....\n#####"));
        push_key(Key::down, true);
        session.ticks(4);
        tap_key(Key::space);
    }
    SECTION("a climb") {
        session.play(in_a_shaft(".+...", "#H###\n.H...\n#####"));
        push_key(Key::down, true);
    }
    const float before = hero_feet(session.playing().level()).y;
    session.ticks(120);
    CHECK(hero_feet(session.playing().level()).y > before + 48);
    CHECK(session.playing().level().player().on_ground());
    CHECK(tiles_looked(session) == 0);
    push_key(Key::down, false);
}

TEST_CASE("signs passed at a run stay until they could have been read") {
    const std::string first = "This takes a good few seconds to read through";
    const std::string second = "And so does this one, more or less";
    Session session;
    session.play("sign: " + first + "\nsign: " + second + "\n+...?.....?" + std::string(80, '.') + "X\n" +
                 std::string(92, '#') + '\n');
    const SignBubbles& signs = session.playing().presenter().signs();
    push_key(Key::right, true);
    REQUIRE(session.run_until([&] { return signs.is_showing(first); }));
    session.ticks(3 * ticks_per_second);
    CHECK_FALSE(session.playing().level().sign_in_reach());
    CHECK(signs.is_showing(first));
    CHECK(signs.is_showing(second));
    session.loop().draw();
    session.ticks(2 * ticks_per_second);
    CHECK_FALSE(signs.is_showing(first));
    CHECK_FALSE(signs.is_showing(second));
    push_key(Key::right, false);
}

}  // namespace inkhop::test
