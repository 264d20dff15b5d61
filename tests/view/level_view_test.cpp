#include "inkhop/view/world/overlays.hpp"
#include "studio.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

const std::string romp = "20 right / 18 right jump / 30 right / 20 right jump / 25 right / 10 left / 20 jump";

}  // namespace

TEST_CASE("drawn and undrawn runs hash alike on every tick") {
    Studio studio({160, 90});
    for (const std::string_view theme : theme_names) {
        Watched watched(showcase(theme));
        Level undrawn = showcase(theme);
        for (const Input& input : inputs_of(romp)) {
            watched.step(input);
            undrawn.step(input);
            studio.frame([&] { watched.draw(studio.canvas, 0.5F); });
            REQUIRE(watched.level.state().hash() == undrawn.state().hash());
        }
    }
}

TEST_CASE("the same run gives the same picture on a new canvas") {
    const auto picture = [] {
        Studio studio;
        Watched watched(showcase("green"));
        watched.play(romp);
        return watched.picture(studio);
    };
    CHECK(difference(picture(), picture()).empty());
}

TEST_CASE("what was drawn before does not change a picture") {
    Studio used;
    Watched(showcase("blue")).picture(used);
    Studio fresh;
    const Watched watched(showcase("red"));
    CHECK(difference(watched.picture(used), watched.picture(fresh)).empty());
}

TEST_CASE("each kind of mover is drawn between its last two places") {
    for (const std::string row : {"|f..........|", "|mm.........|", "}............", "|e..........|"}) {
        const std::string legend =
            "legend: f=flyer(speed=480) m=lift(speed=480) e=walker(speed=480) }=cannon-right(speed=480)";
        Watched watched(level_of({legend, "+............", "#............", ".............", row, "#############"}),
                        Motion::reduced);
        watched.play("25");
        const Image start = watched.picture(shared_studio(), 0);
        const auto right_end = [&](float alpha) {
            return difference(start, watched.picture(shared_studio(), alpha)).right;
        };
        // It goes 8 world pixels a tick, which is 4 here.
        CHECK(right_end(1) - right_end(0.5F) == 2);
    }
}

TEST_CASE("a shut flap hides what is behind it and a lifted one shows it") {
    const auto seen = [](const std::string& pocket, const std::string& inputs) {
        Watched watched(level_of({"....########", "+..." + pocket + "###X", "############"}));
        watched.play(inputs);
        return watched.picture();
    };
    CHECK(difference(seen("%%%s%", "20"), seen("%%%%%", "20")).empty());
    CHECK_FALSE(difference(seen("%%%s%", "40 right / 20"), seen("%%%%%", "40 right / 20")).empty());
}

TEST_CASE("movers stand still once the level is won") {
    Watched watched(level_of({"legend: m=lift(speed=480)", "mm..............", "................", "................",
                              "................", "................", "+X..............", "################"}),
                    Motion::reduced);
    watched.play_until(EventKind::won, "right");
    watched.play("2");
    const Boxi sky{0, 0, 640, 140};
    CHECK(watched.picture(shared_studio(), 0).cropped(sky) == watched.picture(shared_studio(), 0.5F).cropped(sky));
}

TEST_CASE("every tile shows in the plan and has an icon of its own") {
    Studio& studio = shared_studio();
    const auto plan_with = [&](char symbol) {
        Blueprint blueprint = level_of({"rules: xna", "+......", ".......", ".......", "#######"}).blueprint();
        blueprint.map.set({4, 2}, symbol);
        const Watched watched{Level(blueprint)};
        return studio.picture([&] { watched.view.draw_for_editor(studio.canvas, watched.camera(), watched.level); });
    };
    const Image empty = plan_with('.');
    std::vector<Image> icons;
    for (const TileInfo& tile : tile_table) {
        INFO(tile.name);
        CHECK((plan_with(tile.symbol) == empty) == (tile.tile == Tile::empty));
        if (tile.symbol == 'G') continue;  // the theme's own platform
        const Image icon =
            studio.picture([&] {
                      draw_tile_icon(studio.canvas, tile, Theme::green, {20, 20, 100, 100});
                  })
                .cropped({0, 0, 60, 60});
        CHECK(holes_in(icon) < 60 * 60);
        CHECK(std::count(icons.begin(), icons.end(), icon) == 0);
        icons.push_back(icon);
    }
}

TEST_CASE("a whole frame takes at most eight draw calls and allocates nothing") {
    Studio& studio = shared_studio();
    const auto allocations_in_a_run = [&] {
        Watched watched(showcase("green"));
        int allocations = 0;
        for (const Input& input : inputs_of(romp)) {
            const Events events = watched.level.step(input);
            allocations += allocations_during([&] {
                watched.view.advance(watched.level, events);
                studio.frame([&] {
                    watched.draw(studio.canvas);
                    watched.view.draw_sign(studio.canvas, watched.level, "A sign", 1);
                    draw_debug(studio.canvas, watched.camera(), watched.level, Seconds(0.01));
                    draw_wipe(studio.canvas, 0.1F);
                });
            });
        }
        return allocations;
    };
    allocations_in_a_run();  // a glyph or an icon is rasterised when it is first shown
    CHECK(allocations_in_a_run() == 0);
    CHECK(studio.canvas.draw_calls() <= 8);
}

TEST_CASE("a frame of a huge level draws as much as the same view of a small one") {
    Studio& studio = shared_studio();
    const auto sprites_in = [&](int width, int height) {
        std::vector<std::string> rows = field(width, height, 2);
        for (int y = height - 4; y > 0; y -= 25) {
            for (int x = 3; x < width; x += 3) rows[y][x] = x % 2 == 0 ? 's' : '-';
        }
        Watched(level_of(rows)).picture();
        return studio.canvas.batch().sprite_count();
    };
    CHECK(sprites_in(2000, 200) == Approx(sprites_in(30, 15)).epsilon(0.05));
}
