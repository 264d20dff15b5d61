#include "inkhop/platform/graphics/atlas.hpp"

#include "fixtures.hpp"
#include "inkhop/core/random.hpp"
#include "inkhop/platform/window.hpp"
#include "support/catch.hpp"
#include "support/video.hpp"

using namespace inkhop;
using namespace inkhop::test;

TEST_CASE("packed rectangles stay inside and never overlap as the area grows") {
    Random random(GENERATE(1, 2, 3));
    Packer packer({64, 64});
    std::vector<Boxi> placed;
    int faults = 0;
    while (placed.size() < 400) {
        const Vec2i size{random.between(1, 40), random.between(1, 40)};
        const auto corner = packer.place(size);
        if (!corner) {
            packer.resize(packer.size() + (packer.size().x <= packer.size().y ? Vec2i{32, 0} : Vec2i{0, 32}));
            continue;
        }
        const Boxi box = Boxi::at(*corner, size);
        faults += box.clipped_to(Boxi::at({}, packer.size())) != box;
        for (const Boxi& other : placed) faults += box.overlaps(other);
        placed.push_back(box);
    }
    CHECK(faults == 0);
}

TEST_CASE("equal squares fill the packer completely") {
    Packer packer({64, 48});
    for (int i = 0; i < 12; ++i) REQUIRE(packer.place({16, 16}));
    CHECK_FALSE(packer.place({1, 1}));
}

TEST_CASE("an atlas that grows in the middle of a batch still draws everything in one call") {
    Renderer renderer({32, 16});
    Canvas canvas(renderer);
    const Sprite early = canvas.atlas.add(quarters(16));
    const Image picture = canvas.picture_of([&] {
        canvas.batch.draw(early, Boxf{0, 0, 16, 16});
        canvas.batch.draw(canvas.atlas.add(Image({300, 200}, magenta)), Boxf{16, 0, 32, 16});
    });
    CHECK(canvas.atlas.texture().size().x >= 300);
    CHECK(picture.cropped({0, 0, 16, 16}) == quarters(16));
    CHECK(count_of(picture, magenta) == 16 * 16);
    CHECK(canvas.batch.draw_calls() == 1);
}

TEST_CASE("an atlas has its pictures again after the device is lost") {
    const ScopedVariable driver("SDL_VIDEODRIVER", card_driver());
    Window window({.size = Vec2i{16, 16}, .vsync = false});
    Renderer& renderer = window.renderer();
    if (renderer.is_software()) return;  // there is no OpenGL here, and so no device to lose
    Canvas canvas(renderer);
    const Sprite sprite = canvas.atlas.add(quarters(16));
    const Image noise(canvas.atlas.texture().size(), magenta);
    SDL_UpdateTexture(canvas.atlas.texture().handle(), nullptr, noise.pixels().data(), noise.size().x * 4);
    const auto draw = [&] { canvas.batch.draw(sprite, Boxf{0, 0, 16, 16}); };
    REQUIRE(canvas.picture_of(draw) != quarters(16));
    renderer.lose_device();
    CHECK(canvas.picture_of(draw) == quarters(16));
}

TEST_CASE("clearing an atlas gives its room back and keeps white") {
    Renderer renderer({4, 4});
    Canvas canvas(renderer);
    const Sprite old_white = canvas.atlas.white();
    canvas.atlas.add(Image({500, 500}, red));
    canvas.atlas.clear();
    CHECK(canvas.atlas.texture().size() == Vec2i{64, 64});
    CHECK(count_of(canvas.picture_of([&] { canvas.batch.draw(old_white, Boxf{0, 0, 4, 4}); }), white) == 16);
}

TEST_CASE("a picture wider than any texture is refused and the atlas carries on") {
    Renderer renderer({4, 4});
    Atlas atlas(renderer, {64, 64});
    CHECK(mentions(error_of([&] { atlas.add(Image({renderer.max_texture_side(), 1})); }), "no room"));
    CHECK(atlas.add(quarters(8)).size() == Vec2i{8, 8});
    CHECK(atlas.texture().size() == Vec2i{64, 64});
}
