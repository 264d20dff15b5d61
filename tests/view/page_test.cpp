#include "inkhop/view/interface/page.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "inkhop/formats/replay_text.hpp"
#include "inkhop/view/drawing/hero_ink.hpp"
#include "inkhop/view/interface/page_sketch.hpp"
#include "inkhop/view/interface/route_picture.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/levels.hpp"

namespace inkhop::test {
namespace {

Level plain_level(int width, int height) {
    Blueprint blueprint;
    blueprint.map = TileMap(width, height);
    for (int x = 0; x < width; ++x) blueprint.map.set({x, height - 1}, '#');
    blueprint.map.set({0, height - 2}, '+');
    blueprint.map.set({width - 1, height - 2}, 'X');
    return Level(blueprint);
}

long count_of(const Route& route, Trace trace) {
    return std::count_if(route.begin(), route.end(), [&](const RoutePoint& point) { return point.trace == trace; });
}

float longest_line_in(const Route& route) {
    float longest = 0;
    for (std::size_t index = 1; index < route.size(); ++index) {
        const Vec2f step = route[index].at - route[index - 1].at;
        if (route[index].trace != Trace::lift) longest = std::max(longest, std::hypot(step.x, step.y));
    }
    return longest;
}

constexpr Input running_right{.tilt = Input::full_tilt};

}  // namespace

TEST_CASE("a page of any shape lies whole on a screen of any shape") {
    for (const Vec2i tiles : {Vec2i{3, 2}, Vec2i{26, 15}, Vec2i{260, 20}, Vec2i{20, 200}}) {
        const Level level = plain_level(tiles.x, tiles.y);
        for (const float width : {405.0F, 1280.0F, 2560.0F}) {
            CAPTURE(tiles.x, tiles.y, width);
            const Boxf screen{0, 0, width, Canvas::height};
            const PageLayout page = lay_out_page(level, screen.size());
            const Boxf drawing = page.camera.to_screen(to_pixels(level.stage().bounds())).grown(-0.1F, -0.1F);
            CHECK(drawing.clipped_to(page.picture) == drawing);
            CHECK(page.paper.clipped_to(screen) == page.paper);
            CHECK(page.camera.zoom < Camera::playing_zoom(level.rules()));
        }
    }
}

TEST_CASE("the page of a vast level is the part round the hero") {
    const Level level = plain_level(TileMap::max_width, 20);
    const PageLayout page = lay_out_page(level, {1280, Canvas::height});
    CHECK(page.picture.contains(page.camera.to_screen(hero_feet(level))));
    CHECK(page.picture.width() / page.camera.zoom / level.rules().tile_px.x < largest_page_tiles.x + 1);
}

TEST_CASE("a swoop only ever closes in, and keeps the hero on the screen") {
    const Level level = plain_level(260, 20);
    const Vec2f screen{1280, Canvas::height};
    const Camera whole = lay_out_page(level, screen).camera;
    const Camera close = LevelView(level).camera(level, screen, 1);
    float zoom = whole.zoom;
    for (int step = 1; step <= 50; ++step) {
        const Camera camera = Swoop{close, static_cast<float>(step) / 50}.camera(whole);
        CHECK(camera.zoom > zoom);
        CHECK(camera.visible().contains(hero_feet(level)));
        zoom = camera.zoom;
    }
    CHECK(zoom == close.zoom);
}

TEST_CASE("a route has a blot for each death and no line across a respawn") {
    Level level = level_of({"+....F.......X", "########..####"});
    const std::vector<Input> inputs(400, running_right);
    const Route route = route_of(level, inputs);
    for (const Input input : inputs) level.step(input);
    REQUIRE(level.state().deaths > 1);
    CHECK(count_of(route, Trace::blot) == level.state().deaths);
    CHECK(longest_line_in(route) < 24);
    CHECK_FALSE(route[5].in_vain);
    const auto blot = std::find_if(route.begin(), route.end(), [](const auto& at) { return at.trace == Trace::blot; });
    CHECK((blot - 1)->in_vain);
    CHECK(blot->at.y < to_pixels(level.stage().bounds().bottom));
}

TEST_CASE("a route begins again at a restart") {
    std::vector<Input> inputs(60, running_right);
    inputs.push_back({.restart = true});
    CHECK(route_of(plain_level(40, 3), inputs).size() == 1);
}

TEST_CASE("a route tells strokes, rides and holes from running") {
    const auto route_through = [](const std::string& example) {
        const std::filesystem::path folder = find_resources().levels / "examples";
        return route_of(*read_level(slurp(folder / (example + ".txt"))).level,
                        read_replay(slurp(folder / (example + ".replay"))).replay->inputs);
    };
    CHECK(count_of(route_through("stroke"), Trace::stroke) > 0);
    CHECK(count_of(route_through("lines"), Trace::ride) > 0);
    const Route holes = route_through("holes");
    CHECK(count_of(holes, Trace::hole) > 0);
    CHECK(count_of(holes, Trace::hole) == 2 * (count_of(holes, Trace::lift) - 1));
    CHECK(longest_line_in(holes) < 48);
}

TEST_CASE("neither a page nor a sketch gives away what a flap hides") {
    const auto hiding = [](char thing) {
        Blueprint blueprint = plain_level(12, 8).blueprint();
        for (const Cell cell : CellRange{{3, 2}, {9, 6}}) blueprint.map.set(cell, '#');
        for (const Cell cell : CellRange{{3, 4}, {7, 5}}) blueprint.map.set(cell, '%');
        blueprint.map.set({6, 4}, thing);
        return Level(blueprint);
    };
    const auto page_of = [](const Level& level) {
        return draw_route_picture(find_resources(), level, route_of(level, {}), {{"A page"}, Vec2i{480, 270}});
    };
    const Level with = hiding('S');
    const Level without = hiding('s');
    CHECK((page_of(with) == page_of(without)));
    CHECK((sketch_page(with.blueprint(), {120, 80}, Medium::crayon) ==
           sketch_page(without.blueprint(), {120, 80}, Medium::crayon)));
}

TEST_CASE("a page shows what a chaser has rubbed out") {
    const auto page_with = [](char corner) {
        Blueprint blueprint = plain_level(60, 8).blueprint();
        blueprint.map.set({0, 0}, 'E');
        blueprint.map.set({2, 2}, corner);
        Level level(blueprint);
        for (int tick = 0; tick < 400 && !level.won(); ++tick) level.step(running_right);
        REQUIRE(level.state().deaths == 0);
        return draw_route_picture(find_resources(), level, route_of(level, {}), {{"A page"}, Vec2i{480, 270}});
    };
    CHECK_FALSE((page_with('s') == page_with('.')));
}

TEST_CASE("a picture's route is in the ink that is asked for, and is pale on a dark page") {
    Blueprint blueprint = plain_level(30, 8).blueprint();
    const auto pixels_in = [&](Colour colour, Colour ink) {
        const Level level(blueprint);
        const Image picture =
            draw_route_picture(find_resources(), level, route_of(level, std::vector(90, running_right)),
                               {.size = Vec2i{640, 360}, .ink = ink});
        return std::count(picture.pixels().begin(), picture.pixels().end(), colour);
    };
    CHECK(pixels_in(in_ink(colours::wet_ink, colours::red), colours::red) > 50);
    CHECK(pixels_in(colours::wet_ink, colours::hero) > 50);
    blueprint.theme = Theme::blackboard;
    CHECK(pixels_in(colours::wet_ink, colours::hero) == 0);
}

TEST_CASE("a sketch fits its room whatever the level's shape") {
    for (const Vec2i tiles : {Vec2i{2, 2}, Vec2i{TileMap::max_width, 3}, Vec2i{2, TileMap::max_height}}) {
        const Vec2i size = sketch_page(plain_level(tiles.x, tiles.y).blueprint(), {60, 40}, Medium::pencil).size();
        CHECK((size.x >= 1 && size.x <= 60 && size.y >= 1 && size.y <= 40));
    }
}

}  // namespace inkhop::test
