#include "inkhop/platform/graphics/image.hpp"

#include <SDL_image.h>

#include "inkhop/core/path.hpp"
#include "sdl.hpp"

namespace inkhop {
namespace {

Colour painted_over(Colour top, Colour bottom) {
    if (top.a == 0) return bottom;
    if (top.a == 255 || bottom.a == 0) return top;
    const int top_weight = top.a * 255;
    const int bottom_weight = bottom.a * (255 - top.a);
    const int total = top_weight + bottom_weight;
    const auto channel = [&](int above, int below) {
        return static_cast<std::uint8_t>((above * top_weight + below * bottom_weight + total / 2) / total);
    };
    return {channel(top.r, bottom.r), channel(top.g, bottom.g), channel(top.b, bottom.b),
            static_cast<std::uint8_t>((total + 127) / 255)};
}

}  // namespace

Image::Image(Vec2i size, Colour fill)
    : size_{std::max(size.x, 0), std::max(size.y, 0)}, pixels_(static_cast<std::size_t>(size_.x) * size_.y, fill) {}

Boxi Image::painted_bounds() const {
    Boxi painted{size_.x, size_.y, 0, 0};
    for (int y = 0; y < size_.y; ++y) {
        for (int x = 0; x < size_.x; ++x) {
            if (at({x, y}).a != 0) painted = painted.joined_with({x, y, x + 1, y + 1});
        }
    }
    return painted.empty() ? Boxi{} : painted;
}

Image Image::cropped(Boxi area) const {
    Image part(area.size());
    for (int y = 0; y < area.height(); ++y) {
        const int row = std::clamp(area.top + y, 0, size_.y - 1);
        for (int x = 0; x < area.width(); ++x) part.at({x, y}) = at({std::clamp(area.left + x, 0, size_.x - 1), row});
    }
    return part;
}

void Image::blend(const Image& top, Vec2i corner) {
    const Boxi area = top.bounds().moved(corner).clipped_to(bounds());
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            at({x, y}) = painted_over(top.at(Vec2i{x, y} - corner), at({x, y}));
        }
    }
}

void save_png(const Image& image, const std::filesystem::path& path) {
    const std::string name = path_to_utf8(path);
    const Handle<SDL_Surface> surface = borrow_as_surface(image);
    SDL_RWops* file = SDL_RWFromFile(name.c_str(), "wb");
    if (file == nullptr) throw_sdl_error("cannot write " + name);
    // SDL_image does not look at whether its writes succeed, but each one that fails leaves an error behind.
    SDL_ClearError();
    const bool written = IMG_SavePNG_RW(surface.get(), file, 0) == 0 &&
                         std::string_view(SDL_GetError()).find("writing") == std::string_view::npos;
    if (SDL_RWclose(file) != 0 || !written) throw_sdl_error("cannot write " + name);
}

}  // namespace inkhop
