#pragma once

#include <SDL.h>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <ostream>
#include <string>

#include "inkhop/platform/graphics/atlas.hpp"
#include "inkhop/platform/graphics/sprite_batch.hpp"
#include "support/messages.hpp"

namespace inkhop {

inline std::ostream& operator<<(std::ostream& out, Colour colour) {
    return out << '(' << +colour.r << ' ' << +colour.g << ' ' << +colour.b << ' ' << +colour.a << ')';
}

}  // namespace inkhop

namespace inkhop::test {

inline constexpr Colour black = Colour::rgb(0x000000);
inline constexpr Colour white = Colour::rgb(0xFFFFFF);
inline constexpr Colour red = Colour::rgb(0xFF0000);
inline constexpr Colour green = Colour::rgb(0x00FF00);
inline constexpr Colour blue = Colour::rgb(0x0000FF);
inline constexpr Colour magenta = Colour::rgb(0xFF00FF);

inline bool near(Colour a, Colour b, int tolerance = 3) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)}) <= tolerance;
}

inline int count_of(const Image& image, Colour colour) {
    const auto pixels = image.pixels();
    return static_cast<int>(std::count_if(pixels.begin(), pixels.end(), [&](Colour at) { return near(at, colour); }));
}

/// Red, green, blue and white, clockwise from the top left.
inline Image quarters(int side) {
    Image image({side, side}, white);
    const int half = side / 2;
    image.blend(Image({half, half}, red), {0, 0});
    image.blend(Image({half, half}, green), {half, 0});
    image.blend(Image({half, half}, blue), {half, half});
    return image;
}

/// The box around everything that is not black.
inline Boxi lit_bounds(Image image) {
    for (Colour& pixel : image.pixels()) pixel = pixel == black ? transparent : white;
    return image.painted_bounds();
}

struct Canvas {
    explicit Canvas(Renderer& target) : renderer(target), atlas(target, {64, 64}), batch(target) {}

    template <typename Drawing>
    Image picture_of(const Drawing& drawing, Colour background = black) {
        renderer.clear(background);
        batch.begin();
        drawing();
        batch.end();
        return renderer.read_pixels();
    }

    Renderer& renderer;
    Atlas atlas;
    SpriteBatch batch;
};

/// Sets an environment variable for a while. One that was not set is left empty.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const std::string& value) : name_(name) {
        if (const char* old = SDL_getenv(name)) old_value_ = old;
        SDL_setenv(name, value.c_str(), 1);
    }
    ~ScopedVariable() { SDL_setenv(name_, old_value_.c_str(), 1); }
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;

private:
    const char* name_;
    std::string old_value_;
};

}  // namespace inkhop::test
