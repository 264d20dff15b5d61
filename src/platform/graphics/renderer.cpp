#include "inkhop/platform/graphics/renderer.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "sdl.hpp"

namespace inkhop {
namespace {

/// For renderers that have no limit of their own.
constexpr int largest_texture_side = 16384;

/// Without a graphics card OpenGL is itself drawn in software, and is slower to start and to draw than SDL's own.
/// Only X11 can show SDL's pixels without going through OpenGL after all.
bool software_is_quicker() {
#ifdef __linux__
    constexpr std::array card_devices{"/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0"};
    const auto exists = [](const char* device) {
        std::error_code ignored;
        return std::filesystem::exists(device, ignored);
    };
    return std::string_view(SDL_GetCurrentVideoDriver()) == "x11" &&
           std::none_of(card_devices.begin(), card_devices.end(), exists);
#else
    return false;
#endif
}

SDL_Renderer* create_renderer(SDL_Window& window) {
    // SDL turns batching off when the user names a back end.
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    // Only a hint, so the user's SDL_RENDER_DRIVER still wins.
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, software_is_quicker() ? "software" : "");
    SDL_Renderer* accelerated = SDL_CreateRenderer(&window, -1, SDL_RENDERER_ACCELERATED);
    return accelerated != nullptr ? accelerated : SDL_CreateRenderer(&window, -1, SDL_RENDERER_SOFTWARE);
}

}  // namespace

Renderer::Renderer(Vec2i size)
    : picture_(own(SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888),
                   "cannot make a picture to draw on")),
      renderer_(own(SDL_CreateSoftwareRenderer(picture_.get()), "cannot draw on a picture")) {
    read_limits();
}

Renderer::Renderer(SDL_Window& window) : renderer_(own(create_renderer(window), "cannot draw in the window")) {
    read_limits();
}

void Renderer::read_limits() {
    SDL_RendererInfo info{};
    if (SDL_GetRendererInfo(handle(), &info) != 0) throw_sdl_error("cannot use the renderer");
    name_ = info.name;
    const int limit = std::min(info.max_texture_width, info.max_texture_height);
    max_texture_side_ = limit > 0 ? std::min(limit, largest_texture_side) : largest_texture_side;
}

Vec2i Renderer::size() const {
    Vec2i pixels;
    SDL_GetRendererOutputSize(handle(), &pixels.x, &pixels.y);
    return pixels;
}

void Renderer::clear(Colour colour) {
    SDL_SetRenderDrawColor(renderer_.get(), colour.r, colour.g, colour.b, colour.a);
    SDL_RenderClear(renderer_.get());
}

Image Renderer::read_pixels() const {
    Image image(size());
    const SDL_Rect all = to_sdl(image.bounds());
    if (SDL_RenderReadPixels(handle(), &all, SDL_PIXELFORMAT_RGBA32, image.pixels().data(), pitch_of(image)) != 0) {
        throw_sdl_error("cannot read back what was drawn");
    }
    for (Colour& pixel : image.pixels()) pixel.a = 255;
    return image;
}

void Renderer::present() {
    SDL_RenderPresent(renderer_.get());
}

}  // namespace inkhop
