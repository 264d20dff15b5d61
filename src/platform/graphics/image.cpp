#include "inkhop/platform/graphics/image.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <new>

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

/// SDL's own streams into memory cannot grow.
struct PngSink {
    std::string bytes;
    bool out_of_memory = false;

    static PngSink& of(SDL_RWops* stream) { return *static_cast<PngSink*>(stream->hidden.unknown.data1); }
    static Sint64 SDLCALL size(SDL_RWops* stream) { return static_cast<Sint64>(of(stream).bytes.size()); }
    static Sint64 SDLCALL seek(SDL_RWops* stream, Sint64 offset, int from) {
        return offset == 0 && from != RW_SEEK_SET ? size(stream) : -1;
    }
    static std::size_t SDLCALL write(SDL_RWops* stream, const void* data, std::size_t each, std::size_t count) {
        try {
            of(stream).bytes.append(static_cast<const char*>(data), each * count);
            return count;
        } catch (const std::bad_alloc&) {  // it must not pass through C
            of(stream).out_of_memory = true;
            return 0;
        }
    }
};

}  // namespace

Image::Image(Vec2i size, Colour fill)
    : size_{std::max(size.x, 0), std::max(size.y, 0)}, pixels_(static_cast<std::size_t>(size_.x) * size_.y, fill) {}

Boxi Image::painted_bounds() const {
    Boxi painted{size_.x, size_.y, 0, 0};
    for (int y = 0; y < size_.y; ++y) {
        const Colour* row = rows().row(y);
        int left = 0;
        int right = size_.x;
        while (left < right && row[left].a == 0) ++left;
        while (left < right && row[right - 1].a == 0) --right;
        if (left < right) painted = painted.joined_with({left, y, right, y + 1});
    }
    return painted.empty() ? Boxi{} : painted;
}

Image Image::cropped(Boxi area) const {
    Image part(area.size());
    if (area.empty()) return part;
    const int before = std::clamp(-area.left, 0, area.width());
    const int after = std::clamp(area.right - size_.x, 0, area.width());
    for (int y = 0; y < area.height(); ++y) {
        const Colour* row = rows().row(std::clamp(area.top + y, 0, size_.y - 1));
        Colour* out = std::fill_n(part.rows().row(y), before, row[0]);
        out = std::copy_n(row + std::clamp(area.left, 0, size_.x), area.width() - before - after, out);
        std::fill_n(out, after, row[size_.x - 1]);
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

std::string encode_png(const Image& image) {
    PngSink sink;
    SDL_RWops stream{};
    stream.size = PngSink::size;
    stream.seek = PngSink::seek;
    stream.write = PngSink::write;
    stream.hidden.unknown.data1 = &sink;
    const int result = IMG_SavePNG_RW(borrow_as_surface(image).get(), &stream, 0);
    // SDL_image does not look at whether its writes succeed.
    if (sink.out_of_memory) throw std::bad_alloc();
    if (result != 0) throw_sdl_error("cannot make a PNG");
    return std::move(sink.bytes);
}

}  // namespace inkhop
