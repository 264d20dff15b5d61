#include "inkhop/platform/window.hpp"

#include "fixtures.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

TEST_CASE("a window falls back to software and follows its size") {
    const ScopedVariable driver("SDL_VIDEODRIVER", "dummy");
    Window window({.size = Vec2i{800, 450}});
    CHECK(window.renderer().is_software());
    CHECK(window.renderer().size() == Vec2i{800, 450});
    CHECK_FALSE(window.is_minimised());
    window.resize({900, 100});
    CHECK(window.renderer().size() == Vec2i{900, WindowOptions{}.minimum_size.y});
    CHECK(window.pixels_per_point() == Vec2f{1, 1});
}

TEST_CASE("a window can start in fullscreen and leave it") {
    const ScopedVariable driver("SDL_VIDEODRIVER", "dummy");
    Window window({.size = Vec2i{800, 450}, .fullscreen = true});
    CHECK(window.is_fullscreen());
    window.set_fullscreen(false);
    CHECK_FALSE(window.is_fullscreen());
}

TEST_CASE("a video driver that does not exist is one clear error") {
    const ScopedVariable driver("SDL_VIDEODRIVER", "slate");
    CHECK(mentions(error_of([] { Window(); }), "cannot open a window: slate"));
}

TEST_CASE("the first window fits a small desktop with its frame, and keeps its shape") {
    CHECK(first_window_size({1920, 1040}) == Vec2i{1280, 720});
    CHECK(first_window_size({1366, 728}) == Vec2i{1200, 675});
    CHECK(first_window_size({1024, 768}) == Vec2i{1008, 567});
}
