#pragma once

#include <SDL.h>

#include <string_view>

#include "inkhop/platform/graphics/image.hpp"
#include "inkhop/platform/handle.hpp"

namespace inkhop {

/// Throws "`failure`: SDL's last error".
[[noreturn]] void throw_sdl_error(std::string_view failure);

/// Takes ownership of what an SDL call made, or throws when it made nothing.
template <typename T>
Handle<T> own(T* made, std::string_view failure) {
    if (made == nullptr) throw_sdl_error(failure);
    return Handle<T>(made);
}

/// A string that SDL allocated for the caller.
using SdlString = std::unique_ptr<char, decltype(&SDL_free)>;

inline SDL_Rect to_sdl(const Boxi& box) {
    return {box.left, box.top, box.width(), box.height()};
}

/// Bytes from one row of an Image to the next.
inline int pitch_of(const Image& image) {
    return image.size().x * static_cast<int>(sizeof(Colour));
}

Image to_image(SDL_Surface& surface);
/// Shares the image's pixels, for SDL to read.
Handle<SDL_Surface> borrow_as_surface(const Image& image);

}  // namespace inkhop
