#pragma once

#include <string_view>

#include "inkhop/platform/graphics/image.hpp"
#include "inkhop/platform/handle.hpp"

namespace inkhop {

/// What is drawn on: a window (see Window::renderer) or a picture in memory. All coordinates are its pixels.
/// It must outlive every Texture, Atlas and SpriteBatch made for it.
class Renderer {
public:
    /// Draws in software into a picture of `size`. Needs no display.
    explicit Renderer(Vec2i size);
    /// Uses the graphics card when there is one, and software otherwise.
    explicit Renderer(SDL_Window& window);

    Vec2i size() const;
    /// SDL's name for the back end, such as "opengl".
    std::string_view name() const { return name_; }
    bool is_software() const { return name_ == "software"; }
    int max_texture_side() const { return max_texture_side_; }

    void clear(Colour colour);
    /// What has been drawn so far, opaque. Call it after SpriteBatch::end and before present.
    Image read_pixels() const;
    void present();

    SDL_Renderer* handle() const { return renderer_.get(); }

private:
    void read_limits();

    Handle<SDL_Surface> picture_;
    Handle<SDL_Renderer> renderer_;
    std::string_view name_;
    int max_texture_side_ = 0;
};

}  // namespace inkhop
