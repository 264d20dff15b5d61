#include "fixtures.hpp"
#include "inkhop/platform/audio/audio.hpp"
#include "inkhop/platform/graphics/font.hpp"
#include "inkhop/platform/input/controls.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

TEST_CASE("a second frame of sprites and text allocates nothing") {
    Renderer renderer({200, 100});
    Canvas canvas(renderer);
    const Font font(canvas.atlas, find_resources().fonts);
    const auto frame = [&](std::string_view clock) {
        canvas.batch.begin();
        for (int i = 0; i < 3000; ++i) canvas.batch.draw(canvas.atlas.white(), {.position = {5, 5}, .rotation = 1});
        font.draw_in(canvas.batch, "Жук wraps and is then cut short", {0, 0, 90, 60}, {.outline = 2});
        font.draw(canvas.batch, clock, {}, {});
        canvas.batch.end();
    };
    CHECK(allocations_during([&] { frame("0:00"); }) > 0);
    CHECK(allocations_during([&] { frame("9:87"); }) == 0);
}

TEST_CASE("playing sounds and taking input allocate nothing") {
    const ScopedVariable driver("SDL_AUDIODRIVER", "dummy");
    Audio audio(find_resources().assets);
    Controls controls;
    const auto frame = [&] {
        controls.handle(KeyEvent{Key::space, true});
        controls.take_input(Ladder::out_of_reach);
        controls.handle(KeyEvent{Key::space, false});
        audio.play(Sound::jump);
        audio.play_music(Music::green);
    };
    frame();
    CHECK(allocations_during([&] {
              for (int i = 0; i < 100; ++i) frame();
          }) == 0);
}
