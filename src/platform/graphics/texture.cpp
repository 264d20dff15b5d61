#include "inkhop/platform/graphics/texture.hpp"

#include "sdl.hpp"

namespace inkhop {
namespace {

/// What every back end takes as it is, and the software renderer has its quickest loops for.
constexpr SDL_PixelFormatEnum texture_format = SDL_PIXELFORMAT_ARGB8888;

}  // namespace

Texture::Texture(Renderer& renderer, Vec2i size, Filter filter)
    : texture_(own(SDL_CreateTexture(renderer.handle(), texture_format, SDL_TEXTUREACCESS_STATIC, size.x, size.y),
                   "cannot make a texture")),
      size_(size),
      filter_(filter) {}

Texture::Texture(Renderer& renderer, const Image& image, Filter filter) : Texture(renderer, image.size(), filter) {
    write(image, {});
}

void Texture::write(const Image& image, Vec2i corner) {
    constexpr std::string_view failure = "cannot fill a texture";
    const auto converted = own(SDL_ConvertSurfaceFormat(borrow_as_surface(image).get(), texture_format, 0), failure);
    const SDL_Rect area = to_sdl(image.bounds().moved(corner));
    if (SDL_UpdateTexture(texture_.get(), &area, converted->pixels, converted->pitch) != 0) throw_sdl_error(failure);
}

}  // namespace inkhop
