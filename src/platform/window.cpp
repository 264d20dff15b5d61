#include "inkhop/platform/window.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "sdl.hpp"

namespace inkhop {
namespace {

constexpr int usual_refresh_rate = 60;
constexpr Vec2i usual_window_size{1280, 720};
/// A title bar and borders, which cannot be measured until the window is shown.
constexpr Vec2i window_frame{16, 48};

/// Sets the hints that SDL reads when video starts, and returns the flag that starts it.
std::uint32_t prepared_video() {
    SDL_SetHint("SDL_APP_NAME", "Inkhop");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0");  // sdl2-compat would halve the window on a dense display
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
#ifdef __linux__
    // Without these Wayland cannot work, and merely trying it prints an error of its own.
    if (SDL_getenv("XDG_RUNTIME_DIR") == nullptr && SDL_getenv("WAYLAND_DISPLAY") == nullptr) {
        SDL_SetHint("SDL_VIDEODRIVER", "x11,kmsdrm,offscreen");
    }
#endif
    return SDL_INIT_VIDEO;
}

/// With no display, SDL quietly picks a driver that shows nothing.
void require_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* asked_for = SDL_getenv("SDL_VIDEODRIVER");
    const bool invisible = driver == "offscreen" || driver == "dummy" || driver == "evdev";
    if (invisible && (asked_for == nullptr || *asked_for == '\0')) {
        throw std::runtime_error("cannot open a window: no display was found (is DISPLAY or WAYLAND_DISPLAY set?)");
    }
}

/// Less its panels.
Vec2i desktop_size() {
    SDL_Rect usable{};
    return SDL_GetDisplayUsableBounds(0, &usable) == 0 ? Vec2i{usable.w, usable.h} : usual_window_size + window_frame;
}

/// Hidden, because making the renderer may replace the system's window, which would flicker.
Handle<SDL_Window> create_hidden_window(const WindowOptions& options) {
    require_display();
    // X11 can show the software renderer's pixels directly, which costs far less than SDL's detour through OpenGL.
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11") SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    const Vec2i size = options.size ? *options.size : first_window_size(desktop_size());
    return own(SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
               "cannot open a window");
}

}  // namespace

Vec2i first_window_size(Vec2i desktop) {
    const Vec2i room = desktop - window_frame;
    constexpr Vec2i shape{16, 9};
    return shape * std::clamp(std::min(room.x / shape.x, room.y / shape.y), 1, usual_window_size.x / shape.x);
}

void show_error_box(const std::string& message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Inkhop", message.c_str(), nullptr);
}

Window::Window(const WindowOptions& options)
    : video_(prepared_video(), "cannot open a window"), window_(create_hidden_window(options)), renderer_(*window_) {
    Vec2i size;
    SDL_GetWindowSize(window_.get(), &size.x, &size.y);
    SDL_SetWindowMinimumSize(window_.get(), std::min(options.minimum_size.x, size.x),
                             std::min(options.minimum_size.y, size.y));
    set_vsync(options.vsync);
    set_fullscreen(options.fullscreen);
    SDL_StopTextInput();
    SDL_ShowWindow(window_.get());
}

Vec2f Window::pixels_per_point() const {
    Vec2i points;
    SDL_GetWindowSize(window_.get(), &points.x, &points.y);
    const Vec2f pixels = renderer_.size().as<float>();
    return {pixels.x / std::max(points.x, 1), pixels.y / std::max(points.y, 1)};
}

void Window::set_title(const std::string& title) {
    SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::set_icon(const Image& icon) {
    SDL_SetWindowIcon(window_.get(), borrow_as_surface(icon).get());
}

void Window::resize(Vec2i points) {
    SDL_SetWindowSize(window_.get(), points.x, points.y);
}

void Window::set_fullscreen(bool fullscreen) {
    SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool Window::is_fullscreen() const {
    return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
}

void Window::set_vsync(bool vsync) {
    vsync_ = vsync;
    SDL_RenderSetVSync(renderer_.handle(), vsync ? 1 : 0);
}

void Window::keep_screen_awake(bool awake) {
    if (std::exchange(keeps_awake_, awake) != awake) awake ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
}

int Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    const bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode) == 0;
    return known && mode.refresh_rate > 0 ? mode.refresh_rate : usual_refresh_rate;
}

bool Window::is_minimised() const {
    return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

}  // namespace inkhop
