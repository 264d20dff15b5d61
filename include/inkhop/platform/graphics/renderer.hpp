#pragma once

#include <optional>
#include <string_view>

#include "inkhop/platform/graphics/image.hpp"
#include "inkhop/platform/handle.hpp"

namespace inkhop {

/// What is drawn on: a window (see Window::renderer) or a picture in memory. All coordinates are its pixels.
/// It must outlive every Texture, Atlas and SpriteBatch made for it.
class Renderer {
public:
    /// Draws in software into a picture of `size`. Needs no display, and works on any thread.
    explicit Renderer(Vec2i size);
    /// Uses the graphics card when there is one, and software otherwise.
    explicit Renderer(SDL_Window& window);

    Vec2i size() const;
    /// SDL's name for the back end, such as "opengl".
    std::string_view name() const { return name_; }
    bool is_software() const { return name_ == "software"; }
    int max_texture_side() const { return max_texture_side_; }

    /// Frames are drawn at this size from now on, and stretched to the window; or at the window's own. Between frames.
    void set_frame_size(std::optional<Vec2i> size);
    /// What SpriteBatch paints on in software.
    PixelTarget frame();

    /// Call it when the graphics card has lost its textures, so that they are sent again.
    void lose_device();
    /// Changes each time.
    int device() const { return device_; }

    void clear(Colour colour);
    /// What has been drawn so far, opaque. Call it after SpriteBatch::end and before present.
    Image read_pixels() const;
    void present();

    /// Null for a picture in memory.
    SDL_Renderer* handle() const { return renderer_.get(); }

private:
    void show_frame();

    Handle<SDL_Renderer> renderer_;
    Handle<SDL_Texture> shown_;  ///< takes a software frame to the window
    Vec2i shown_size_;
    PixelBuffer frame_;
    std::optional<Vec2i> frame_size_;
    int device_ = 0;
    std::string_view name_;
    int max_texture_side_ = 0;
};

}  // namespace inkhop
