#include "sdl.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace inkhop {

void SdlDeleter::operator()(SDL_Renderer* renderer) const {
    SDL_DestroyRenderer(renderer);
}

void SdlDeleter::operator()(SDL_Surface* surface) const {
    SDL_FreeSurface(surface);
}

void SdlDeleter::operator()(SDL_Texture* texture) const {
    SDL_DestroyTexture(texture);
}

void SdlDeleter::operator()(SDL_Window* window) const {
    SDL_DestroyWindow(window);
}

Subsystem::Subsystem(std::uint32_t flags, const char* failure) : flags_(flags) {
    SDL_SetMainReady();
    if (SDL_InitSubSystem(flags) != 0) throw_sdl_error(failure);
}

Subsystem::~Subsystem() {
    SDL_QuitSubSystem(flags_);
}

void throw_sdl_error(std::string_view failure) {
    throw std::runtime_error(fmt::format("{}: {}", failure, SDL_GetError()));
}

Image to_image(SDL_Surface& surface) {
    constexpr std::string_view failure = "cannot convert a picture";
    Handle<SDL_Surface> converted;
    if (surface.format->format != SDL_PIXELFORMAT_RGBA32) {
        converted = own(SDL_ConvertSurfaceFormat(&surface, SDL_PIXELFORMAT_RGBA32, 0), failure);
    }
    const SDL_Surface& source = converted ? *converted : surface;
    Image image({source.w, source.h});
    if (SDL_ConvertPixels(source.w, source.h, SDL_PIXELFORMAT_RGBA32, source.pixels, source.pitch,
                          SDL_PIXELFORMAT_RGBA32, image.pixels().data(), pitch_of(image)) != 0) {
        throw_sdl_error(failure);
    }
    return image;
}

Handle<SDL_Surface> borrow_as_surface(const Image& image) {
    auto* pixels = const_cast<Colour*>(image.pixels().data());
    return own(SDL_CreateRGBSurfaceWithFormatFrom(pixels, image.size().x, image.size().y, 32, pitch_of(image),
                                                  SDL_PIXELFORMAT_RGBA32),
               "cannot convert a picture");
}

}  // namespace inkhop
