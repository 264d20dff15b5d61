#include "inkhop/platform/graphics/renderer.hpp"

#include <algorithm>
#include <filesystem>

#include "graphics/quad_painter.hpp"
#include "sdl.hpp"

namespace inkhop {
namespace {

/// For renderers that have no limit of their own.
constexpr int largest_texture_side = 16384;

#ifdef __linux__
/// Most virtual machines have a /dev/dri/card0 that can only show pixels. A card that can draw has a render node.
bool has_graphics_card() {
    std::error_code ignored;
    const auto exists = [&](const char* device) { return std::filesystem::exists(device, ignored); };
    const auto is_render_node = [](const auto& entry) {
        return entry.path().filename().native().starts_with("renderD");
    };
    const std::filesystem::directory_iterator nodes("/dev/dri", ignored);
    return std::any_of(begin(nodes), end(nodes), is_render_node) || exists("/dev/nvidiactl") || exists("/dev/dxg") ||
           exists("/dev/mali0");
}
#endif

/// Without a graphics card OpenGL is itself drawn in software, and is slower to start and to draw than our own.
/// Only X11 can show our pixels without going through OpenGL after all.
bool software_is_quicker() {
    const std::string_view video = SDL_GetCurrentVideoDriver();
#ifdef __linux__
    if (video == "x11") return !has_graphics_card();
#endif
    return video == "dummy";  // Direct3D would draw even with no window to show it in
}

Vec2i room_for(Vec2i wanted, Vec2i room) {
    return {std::max(wanted.x, room.x), std::max(wanted.y, room.y)};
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

Renderer::Renderer(Vec2i size) : frame_(size), name_("software"), max_texture_side_(largest_texture_side) {
    clear(Colour::rgb(0));
}

Renderer::Renderer(SDL_Window& window) : renderer_(own(create_renderer(window), "cannot draw in the window")) {
    SDL_RendererInfo info{};
    if (SDL_GetRendererInfo(handle(), &info) != 0) throw_sdl_error("cannot use the renderer");
    name_ = info.name;
    const int limit = std::min(info.max_texture_width, info.max_texture_height);
    max_texture_side_ = limit > 0 ? std::min(limit, largest_texture_side) : largest_texture_side;
}

Vec2i Renderer::size() const {
    if (!renderer_) return frame_.size();
    Vec2i pixels;
    SDL_GetRendererOutputSize(handle(), &pixels.x, &pixels.y);
    return pixels;
}

void Renderer::set_frame_size(std::optional<Vec2i> size) {
    if (!renderer_ || (!size && !frame_size_)) return;
    frame_size_ = size;
    if (is_software()) return;
    const Vec2f window = this->size().as<float>();
    const Vec2f drawn = size ? size->as<float>() : window;
    SDL_RenderSetScale(handle(), window.x / drawn.x, window.y / drawn.y);
}

// The buffer only grows, since the first touch of new memory costs more than a frame.
PixelTarget Renderer::frame() {
    const Vec2i wanted = frame_size_ ? *frame_size_ : size();
    if (const Vec2i room = room_for(wanted, frame_.size()); room != frame_.size()) frame_ = PixelBuffer(room);
    return frame_.rows().part(Boxi::at({}, wanted));
}

void Renderer::lose_device() {
    ++device_;
    shown_.reset();
}

void Renderer::clear(Colour colour) {
    if (is_software()) return fill_pixels(frame(), colour);
    SDL_SetRenderDrawColor(renderer_.get(), colour.r, colour.g, colour.b, colour.a);
    SDL_RenderClear(renderer_.get());
}

Image Renderer::read_pixels() const {
    Image image(is_software() && frame_size_ ? *frame_size_ : size());
    if (is_software()) {
        const Boxi drawn = image.bounds().clipped_to(frame_.rows().bounds());
        copy_pixels(frame_.rows().part(drawn), image.rows().part(drawn));
    } else if (const SDL_Rect all = to_sdl(image.bounds());
               SDL_RenderReadPixels(handle(), &all, SDL_PIXELFORMAT_RGBA32, image.pixels().data(), pitch_of(image)) !=
               0) {
        throw_sdl_error("cannot read back what was drawn");
    }
    for (Colour& pixel : image.pixels()) pixel.a = 255;
    return image;
}

void Renderer::present() {
    if (!renderer_) return;
    if (is_software()) show_frame();
    SDL_RenderPresent(renderer_.get());
}

void Renderer::show_frame() {
    const PixelView drawn = frame();
    if (!shown_ || shown_size_ != frame_.size()) {
        shown_size_ = frame_.size();
        shown_.reset();
        shown_ = own(SDL_CreateTexture(handle(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, shown_size_.x,
                                       shown_size_.y),
                     "cannot draw in the window");
        SDL_SetTextureBlendMode(shown_.get(), SDL_BLENDMODE_NONE);
    }
    const SDL_Rect area = to_sdl(drawn.bounds());
    void* pixels = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(shown_.get(), &area, &pixels, &pitch) != 0) return;
    copy_for_window(drawn, {static_cast<Colour*>(pixels), drawn.size, pitch / static_cast<int>(sizeof(Colour))});
    SDL_UnlockTexture(shown_.get());
    SDL_RenderCopy(handle(), shown_.get(), &area, nullptr);
}

}  // namespace inkhop
