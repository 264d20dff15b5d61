#pragma once

#include <optional>
#include <string>

#include "inkhop/platform/graphics/renderer.hpp"

namespace inkhop {

/// Sizes are in points, which on a dense display are several pixels each.
struct WindowOptions {
    std::string title = "Inkhop";
    std::optional<Vec2i> size{};   ///< without one, `first_window_size` for the desktop
    Vec2i minimum_size{640, 360};  ///< gives way to a smaller `size`
    bool fullscreen = false;
    bool vsync = true;
};

/// 1280 by 720, or as large a window of that shape as leaves room for its frame on a smaller desktop.
Vec2i first_window_size(Vec2i desktop);

/// For when nobody would see standard error. It returns when the box is closed, or at once if there is no display.
void show_error_box(const std::string& message);

/// A resizable window and its renderer.
class Window {
public:
    /// Throws when there is no display, unless SDL_VIDEODRIVER asks for a driver that needs none.
    explicit Window(const WindowOptions& options = {});

    Renderer& renderer() { return renderer_; }
    const Renderer& renderer() const { return renderer_; }
    /// What turns a place in the window into a place in the renderer's output.
    Vec2f pixels_per_point() const;

    void set_title(const std::string& title);
    void set_icon(const Image& icon);
    void resize(Vec2i points);

    /// Fullscreen keeps the desktop's resolution. A desktop that refuses leaves the window as it was.
    void set_fullscreen(bool fullscreen);
    bool is_fullscreen() const;
    /// A request, which drivers are free to ignore: it is no clock.
    void set_vsync(bool vsync);
    bool vsync() const { return vsync_; }

    /// Holds off the screen saver, which otherwise runs as usual.
    void keep_screen_awake(bool awake);

    /// Of the display that the window is on, in whole hertz. 60 when the display does not say.
    int refresh_rate() const;
    bool is_minimised() const;

private:
    Subsystem video_;
    Handle<SDL_Window> window_;
    Renderer renderer_;
    bool vsync_ = false;
    bool keeps_awake_ = false;
};

}  // namespace inkhop
