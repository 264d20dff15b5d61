#include <SDL.h>

#include <cmath>

#include "inkhop/platform/window.hpp"
#include "inkhop/view/world/page_picture.hpp"
#include "studio.hpp"
#include "support/catch.hpp"
#include "support/video.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

const std::string ramble = "20 right / 18 right jump / 30 right / 20 right jump / 45 right / 30 left / 20 jump";

int channel_gap(Colour a, Colour b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

int pixels_further_apart_than(int tolerance, const Image& a, const Image& b) {
    int count = 0;
    for (std::size_t i = 0; i < a.pixels().size(); ++i) count += channel_gap(a.pixels()[i], b.pixels()[i]) > tolerance;
    return count;
}

/// Draws until nothing more is on its way.
template <typename Drawing>
void draw_until_whole(Canvas& canvas, const Drawing& drawing) {
    for (int frame = 0; frame < 100; ++frame) {
        canvas.begin();
        drawing();
        canvas.end();
        if (canvas.was_whole()) return;
        canvas.loader().finish_needed();
    }
    FAIL("the art never came");
}

}  // namespace

TEST_CASE("a frame from chunks is the frame drawn cell by cell") {
    Studio studio({1280, 720});  // smaller, and many things stand on half a pixel
    Watched watched(showcase(GENERATE("green", "orange")), Motion::reduced);
    watched.play(ramble);
    Camera camera = watched.camera();
    camera.centre = {std::round(camera.centre.x / 2) * 2, std::round(camera.centre.y / 2) * 2};
    const auto picture = [&] {
        return studio.picture([&] { watched.view.draw(studio.canvas, camera, watched.level, 1); });
    };
    const Image chunked = picture();
    const int chunked_sprites = (picture(), studio.canvas.batch().sprite_count());
    camera.zoom = std::nextafter(camera.zoom, 2.0F);  // no longer the playing zoom, though no cell moves
    const Image direct = picture();
    CHECK(studio.canvas.batch().sprite_count() > chunked_sprites + 100);
    CHECK(holes_in(chunked) == 0);
    // Rounding differs, and a thing that stands on half a pixel may move by one.
    CHECK(pixels_further_apart_than(4, chunked, direct) < 640 * 360 / 500);
}

TEST_CASE("chunks that were scrolled and stained bit by bit are those painted at once") {
    Studio studio({320, 187});
    Watched watched(showcase("green"));
    for (const Input& input : inputs_of(ramble)) {
        watched.step(input);
        studio.frame([&] { watched.view.draw(studio.canvas, watched.level, 1); });
    }
    REQUIRE(watched.view.stains().all().size() > 5);
    const Watched copy = watched;
    const Image gradual = watched.picture(studio);
    CHECK(pixels_further_apart_than(2, gradual, copy.picture(studio)) == 0);
}

TEST_CASE("a reloaded level shows its new ground") {
    Watched watched(level_of(field(30, 15, 3)));
    watched.picture();
    std::vector<std::string> rows = field(30, 15, 3);
    rows[9][8] = '#';
    watched.level = level_of(rows);
    watched.view.reload(watched.level);
    const Image reloaded = watched.picture();
    CHECK(difference(reloaded, Watched(level_of(rows)).picture()).empty());
}

TEST_CASE("art made in the background gives the same picture") {
    const Watched watched(showcase("blue"));
    Studio studio;
    studio.canvas.loader().set_loading(Loading::background);
    studio.canvas.loader().set_hidden(true);
    draw_until_whole(studio.canvas, [&] { watched.view.draw(studio.canvas, watched.level, 1); });
    CHECK(pixels_further_apart_than(2, studio.renderer.read_pixels(), watched.picture()) == 0);
}

TEST_CASE("a resized window shows the old art stretched and then the new") {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    Watched watched(showcase("yellow"));
    watched.play(ramble);
    Window window({.size = Vec2i{800, 450}});
    Canvas canvas(window.renderer(), find_resources());
    canvas.loader().set_loading(Loading::background);
    const auto draw = [&] { watched.view.draw(canvas, watched.level, 1); };
    draw_until_whole(canvas, draw);

    window.resize({640, 360});
    SDL_PumpEvents();
    canvas.begin();
    CHECK(canvas.pixels() == Vec2i{800, 450});
    CHECK(canvas.to_units(Vec2f{320, 180}) == Vec2f{640, 360});
    draw();
    canvas.end();
    CHECK_FALSE(canvas.was_whole());

    draw_until_whole(canvas, draw);
    REQUIRE(canvas.pixels() == Vec2i{640, 360});
    CHECK(pixels_further_apart_than(2, window.renderer().read_pixels(), watched.picture()) == 0);
}

TEST_CASE("the page's picture takes over from the cells unseen and with far fewer sprites") {
    Studio studio;
    studio.canvas.loader().set_loading(Loading::background);
    const Watched watched(showcase("red"), Motion::reduced);
    const auto at_zoom = [&](float share) {
        const Camera camera{to_pixels(watched.level.stage().bounds()).centre(), share, {1280, 720}};
        draw_until_whole(studio.canvas, [&] {
            studio.canvas.set_clip(camera.to_screen(to_pixels(watched.level.stage().bounds())));
            watched.view.draw(studio.canvas, camera, watched.level, 1);
        });
        return studio.renderer.read_pixels();
    };
    const Image cells = at_zoom(PagePicture::closest_zoom_share + 0.00001F);
    const int sprites = studio.canvas.batch().sprite_count();
    const Image pictured = at_zoom(PagePicture::closest_zoom_share - 0.00001F);
    CHECK(pixels_further_apart_than(64, cells, pictured) < 640 * 360 / 100);
    at_zoom(PagePicture::closest_zoom_share - 0.00001F);
    CHECK(studio.canvas.batch().sprite_count() < sprites - 300);
}

TEST_CASE("a graphics card shows what software does, also after its textures are lost") {
    SDL_setenv("SDL_VIDEODRIVER", card_driver(), 1);
    Window window({.size = Vec2i{640, 360}, .vsync = false});
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    Canvas canvas(window.renderer(), find_resources());
    Watched watched(showcase("orange"), Motion::reduced);
    const auto picture = [&] {
        draw_until_whole(canvas, [&] { watched.view.draw(canvas, watched.level, 1); });
        return window.renderer().read_pixels();
    };
    picture();
    watched.play(ramble);
    const Image before = picture();
    CHECK(pixels_further_apart_than(8, before, watched.picture()) < 640 * 360 / 500);
    if (SDL_Texture* atlas = canvas.white().texture->handle()) {
        const Image blank(canvas.white().texture->size());
        SDL_UpdateTexture(atlas, nullptr, blank.pixels().data(), blank.size().x * 4);
        REQUIRE_FALSE(difference(before, picture()).empty());
    }
    canvas.restore();
    CHECK(difference(before, picture()).empty());
}
