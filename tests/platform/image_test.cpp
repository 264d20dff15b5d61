#include <SDL_image.h>

#include "inkhop/platform/graphics/image.hpp"

#include "fixtures.hpp"
#include "inkhop/platform/graphics/svg.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace inkhop;
using namespace inkhop::test;

TEST_CASE("cropping past the edge repeats the edge") {
    const Image wide = quarters(4).cropped({-2, 0, 6, 1});
    CHECK(wide.size() == Vec2i{8, 1});
    CHECK(count_of(wide, red) == 4);
    CHECK(count_of(wide, green) == 4);
}

TEST_CASE("blending paints over what is there and stops at the edge") {
    Image image({4, 4});
    image.blend(Image({3, 3}, blue), {2, -1});
    CHECK(image.painted_bounds() == Boxi{2, 0, 4, 2});
    image.blend(Image({4, 1}, red.faded(0.5F)), {});
    CHECK(image.at({0, 0}) == red.faded(0.5F));
    CHECK(near(image.at({3, 0}), {128, 0, 127}));
}

TEST_CASE("a PNG comes back as it was encoded") {
    Image image = quarters(6);
    image.at({1, 1}) = blue.faded(0.25F);
    const std::string png = encode_png(image);

    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> saved(
        IMG_Load_RW(SDL_RWFromConstMem(png.data(), static_cast<int>(png.size())), 1), SDL_FreeSurface);
    REQUIRE(saved);
    Image loaded({saved->w, saved->h});
    SDL_ConvertPixels(saved->w, saved->h, saved->format->format, saved->pixels, saved->pitch, SDL_PIXELFORMAT_RGBA32,
                      loaded.pixels().data(), saved->w * 4);
    CHECK(loaded == image);
}

TEST_CASE("an SVG fills any size and shape that it is asked for") {
    const std::string root =
        GENERATE(R"(<svg viewBox="0 0 20 10">)", R"(<svg stroke-width="3" width='20px' height='10'>)",
                 R"(<?xml version="1.0"?><svg width="100%" height="100%" viewBox="0,0,20,10">)");
    const Svg svg(root + R"(<rect x="10" width="10" height="5" fill="#f00"/></svg>)", "flag");
    CHECK(svg.size() == Vec2f{20, 10});

    const Image tall = svg.rasterise({30, 100});
    CHECK(tall.size() == Vec2i{30, 100});
    CHECK(tall.painted_bounds() == Boxi{15, 0, 30, 50});
    CHECK(tall.at({20, 20}) == red);
    CHECK(svg.rasterise_scaled({1.5F, 10}) == tall);
}

TEST_CASE("a missing or broken SVG is reported by name") {
    const TempDir folder;
    CHECK(mentions(error_of([&] { Svg::load(folder / "hero.svg"); }), "hero.svg"));
    spill(folder / "hero.svg", GENERATE("", "hello", R"(<svg viewBox="0 0 4 4"><rect)", "<svg></svg>"));
    CHECK(mentions(error_of([&] { Svg::load(folder / "hero.svg"); }), "hero.svg"));
}

TEST_CASE("an absurd size for an SVG is refused") {
    const Svg svg(R"(<svg viewBox="0 0 4 4"></svg>)", "dot");
    CHECK(mentions(error_of([&] { svg.rasterise({100000, 100000}); }), "100000x100000"));
}
