#include "inkhop/platform/graphics/sprite_batch.hpp"

#include <cmath>
#include <numbers>

#include "fixtures.hpp"
#include "inkhop/platform/window.hpp"
#include "support/catch.hpp"
#include "support/video.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

/// Runs a test twice: in software, and on what the offscreen driver gives, which is OpenGL where Mesa is installed.
struct EachRenderer {
    ScopedVariable driver{"SDL_VIDEODRIVER", GENERATE(as<const char*>{}, "dummy", card_driver())};
    Window window{{.size = Vec2i{64, 64}, .vsync = false}};
};

struct BatchFixture : EachRenderer, Canvas {
    BatchFixture() : Canvas(window.renderer()) { UNSCOPED_INFO(renderer.name()); }

    Sprite sprite = atlas.add(quarters(16));
};

/// The middles of the four quarters of `box`, clockwise from the top left.
std::vector<Colour> quarter_colours(const Image& picture, Boxi box) {
    const Boxi inner = box.grown(-box.width() / 4, -box.height() / 4);
    std::vector<Colour> found;
    for (const Vec2i point :
         {inner.corner(), {inner.right, inner.top}, {inner.right, inner.bottom}, {inner.left, inner.bottom}}) {
        Colour colour = picture.at(point);
        for (const Colour known : {red, green, blue, white}) colour = near(colour, known) ? known : colour;
        found.push_back(colour);
    }
    return found;
}

}  // namespace

TEST_CASE_METHOD(BatchFixture, "a sprite at its own size is copied exactly") {
    const Image picture = picture_of([&] { batch.draw(sprite, {.position = {5, 7}}); });
    CHECK(lit_bounds(picture) == Boxi{5, 7, 21, 23});
    CHECK(picture.cropped({5, 7, 21, 23}) == quarters(16));
}

TEST_CASE_METHOD(BatchFixture, "a source rectangle picks a part of a sprite") {
    const Image picture = picture_of([&] { batch.draw(sprite.part({8, 0, 99, 8}), {.position = {1, 1}}); });
    CHECK(lit_bounds(picture) == Boxi{1, 1, 9, 9});
    CHECK(count_of(picture, green) == 64);
}

TEST_CASE_METHOD(BatchFixture, "a sprite is scaled about its origin") {
    const Image picture = picture_of([&] {
        batch.draw(sprite, {.position = {32, 60}, .origin = {8, 16}, .scale = {2, 3}});
    });
    CHECK(lit_bounds(picture) == Boxi{16, 12, 48, 60});
}

TEST_CASE_METHOD(BatchFixture, "a sprite turns clockwise about its origin") {
    const Image picture = picture_of([&] {
        batch.draw(sprite, {.position = {32, 32}, .rotation = std::numbers::pi_v<float> / 2});
    });
    CHECK(quarter_colours(picture, {16, 32, 32, 48}) == std::vector{white, red, green, blue});
}

TEST_CASE_METHOD(BatchFixture, "flipping mirrors a sprite where it stands") {
    const auto flipped = [&](Flip flip) {
        return quarter_colours(picture_of([&] {
                                   batch.draw(sprite, {.position = {8, 8}, .flip = flip});
                               }),
                               {8, 8, 24, 24});
    };
    CHECK(flipped(Flip::horizontal) == std::vector{green, red, white, blue});
    CHECK(flipped(Flip::vertical) == std::vector{white, blue, green, red});
    CHECK(flipped(Flip::both) == std::vector{blue, white, red, green});
}

TEST_CASE_METHOD(BatchFixture, "each corner takes its own tint whatever was drawn before") {
    const Image picture = picture_of([&] {
        batch.draw(atlas.white(), Boxf{0, 0, 8, 8}, black.faded(0.1F));
        batch.draw(atlas.white(), Boxf{0, 0, 64, 64}, {red, green, blue, white});
    });
    CHECK(near(picture.at({0, 0}), red, 12));
    CHECK(near(picture.at({63, 0}), green, 12));
    CHECK(near(picture.at({63, 63}), blue, 12));
    CHECK(near(picture.at({0, 63}), white, 12));
}

TEST_CASE_METHOD(BatchFixture, "opaque drawing ignores alpha") {
    const Sprite glass = atlas.add(Image({8, 8}, red.faded(0.5F)));
    const Image picture = picture_of([&] {
        batch.draw(glass, Boxf{0, 0, 8, 8});
        batch.set_blend(Blend::opaque);
        batch.draw(glass, Boxf{8, 0, 16, 8});
    });
    CHECK(near(picture.at({4, 4}), {128, 0, 0}));
    CHECK(picture.at({12, 4}) == red);
}

TEST_CASE_METHOD(BatchFixture, "a filter applies only to what follows it") {
    const Image picture = picture_of([&] {
        batch.draw(sprite, Boxf{0, 0, 64, 32});
        batch.set_filter(Filter::nearest);
        batch.draw(sprite, Boxf{0, 32, 64, 64});
        batch.set_filter(std::nullopt);
        batch.draw(sprite, Boxf{0, 0, 1, 1});
    });
    CHECK_FALSE(near(picture.at({31, 4}), red));
    CHECK(near(picture.at({31, 36}), red));
}

TEST_CASE_METHOD(BatchFixture, "there is one draw call for each run of a texture and a mode") {
    const Texture other(renderer, Image({4, 4}, blue));
    const Image picture = picture_of([&] {
        for (int i = 0; i < 5000; ++i) batch.draw(sprite, Boxf{0, 0, 2, 2});
        batch.set_blend(Blend::alpha);
        batch.draw(Sprite{}, Boxf{0, 0, 64, 64});
        batch.draw(atlas.white(), Boxf{0, 0, 8, 8});
        batch.draw(other.whole(), Boxf{0, 0, 4, 4});
        batch.set_blend(Blend::opaque);
        batch.draw(other.whole(), Boxf{8, 8, 12, 12});
    });
    CHECK(batch.draw_calls() == 3);
    CHECK(batch.sprite_count() == 5003);
    CHECK(count_of(picture, blue) == 32);
    picture_of([] {});
    CHECK(batch.draw_calls() == 0);
}

TEST_CASE_METHOD(BatchFixture, "a clip limits what follows it until the frame ends") {
    const auto fill = [&] { batch.draw(atlas.white(), Boxf{0, 0, 64, 64}); };
    const Boxi area = GENERATE(Boxi{3, 4, 20, 30}, Boxi{});
    const Image clipped = picture_of([&] {
        batch.set_clip(area);
        fill();
    });
    CHECK(lit_bounds(clipped) == area);
    CHECK(count_of(picture_of(fill), white) == 64 * 64);
}

TEST_CASE_METHOD(BatchFixture, "a line covers its length at its thickness") {
    const Image picture = picture_of([&] { batch.draw_line(atlas.white(), {10, 50}, {10, 20}, 4, red); });
    CHECK(lit_bounds(picture) == Boxi{8, 20, 12, 50});
}

TEST_CASE_METHOD(BatchFixture, "tiles at an odd scale show neither a gap nor their neighbour in the atlas") {
    atlas.add(Image({8, 8}, magenta));
    const Sprite tile = atlas.add(Image({8, 8}, green));
    atlas.add(Image({8, 8}, magenta));
    const auto edge = [](int index) { return std::round(10.75F * index); };
    const auto field = [&] {
        for (int y = 0; y < 6; ++y) {
            for (int x = 0; x < 6; ++x) batch.draw(tile, Boxf{edge(x), edge(y), edge(x + 1), edge(y + 1)});
        }
    };
    CHECK(count_of(picture_of(field, magenta), green) == 64 * 64);
}

TEST_CASE("a shaded sprite from far into the atlas can cover a large picture in software") {
    Renderer renderer({1920, 1080});
    Canvas canvas(renderer);
    Image strip({2000, 8}, black);
    strip.blend(Image({100, 8}, white), {1900, 0});
    const Sprite far = canvas.atlas.add(strip).part({1900, 0, 2000, 8});
    const Image picture = canvas.picture_of([&] {
        canvas.batch.draw(far, Boxf{0, 0, 1920, 1080}, Tint::vertical(red, blue));
    });
    for (const int x : {0, 700, 1919}) {
        CHECK(near(picture.at({x, 0}), red));
        CHECK(near(picture.at({x, 540}), lerp(red, blue, 0.5F)));
        CHECK(near(picture.at({x, 1079}), blue));
    }
}

TEST_CASE("a very long run is sent in parts and keeps its order") {
    Renderer renderer({400, 250});
    Canvas canvas(renderer);
    const Image picture = canvas.picture_of([&] {
        for (const Colour colour : {red, green}) {
            for (int index = 0; index < 400 * 250; ++index) {
                const Vec2i pixel{index % 400, index / 400};
                canvas.batch.draw(canvas.atlas.white(), Boxf::at(pixel.as<float>(), {1, 1}), colour);
            }
        }
    });
    CHECK(count_of(picture, green) == 400 * 250);
    CHECK(canvas.batch.draw_calls() > 1);
}

TEST_CASE_METHOD(BatchFixture, "what is painted into a texture keeps its alpha and leaves the frame's clip alone") {
    Texture layer(renderer, {32, 32}, Filter::nearest);
    const auto glaze = [&] {
        batch.draw(atlas.white(), Boxf{0, 0, 24, 24}, red.faded(0.5F));
        batch.draw(atlas.white(), Boxf{8, 8, 32, 32}, green.faded(0.3F));
    };
    const Boxi clip{0, 0, 30, 30};
    const Image direct = picture_of([&] { batch.set_clip(clip), glaze(); }, blue);
    const Image layered = picture_of(
        [&] {
            batch.set_clip(clip);
            batch.paint_into(layer, {0, 0, 32, 32}, glaze);
            batch.draw(layer.whole(), Boxf{0, 0, 32, 32});
        },
        blue);
    for (const Vec2i at : {Vec2i{2, 2}, {12, 12}, {28, 28}, {2, 28}, {31, 31}})
        CHECK(near(direct.at(at), layered.at(at)));
}

TEST_CASE_METHOD(BatchFixture, "a turned quad is painted once all over, with no gap along its diagonal") {
    const float turn = GENERATE(0.1F, 0.785398F, 2.0F);
    const Image picture = picture_of([&] {
        batch.draw(
            atlas.white(),
            {.position = {32, 32}, .origin = {1, 1}, .scale = {20, 20}, .rotation = turn, .tint = red.faded(0.5F)});
    });
    CHECK(count_of(picture, {128, 0, 0}) + count_of(picture, black) == 64 * 64);
    CHECK(count_of(picture.cropped({19, 19, 45, 45}), black) == 0);
}

TEST_CASE_METHOD(BatchFixture, "a sprite moves by less than a pixel") {
    const Image picture = picture_of([&] { batch.draw(sprite, {.position = {0.25F, 0}}); });
    CHECK(near(picture.at({8, 4}), lerp(green, red, 0.25F)));
}
