#include "inkhop/platform/graphics/atlas.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace inkhop {
namespace {

constexpr int border_texels = 2;
constexpr Vec2i white_size{2, 2};

Vec2i at_most(Vec2i size, int side) {
    return {std::min(size.x, side), std::min(size.y, side)};
}

/// Doubles the side that is in the way of `wanted`, or else the shorter one.
Vec2i next_atlas_size(Vec2i size, Vec2i wanted, int max_side) {
    const bool widen = wanted.x > size.x || (wanted.y <= size.y && size.x <= size.y);
    return at_most(widen ? Vec2i{size.x * 2, size.y} : Vec2i{size.x, size.y * 2}, max_side);
}

}  // namespace

Atlas::Atlas(Renderer& renderer, Vec2i first_size)
    : renderer_(renderer),
      first_size_(at_most(first_size, renderer.max_texture_side())),
      packer_(first_size_),
      texture_(renderer, first_size_) {
    clear();
}

Sprite Atlas::add(const Image& image) {
    if (image.bounds().empty()) return {&texture_, {}};
    const Boxi bordered = image.bounds().grown(border_texels, border_texels);
    const Vec2i corner = make_room(bordered.size());
    texture_.write(image.cropped(bordered), corner);
    texels_used_ += bordered.width() * bordered.height();
    return {&texture_, image.bounds().moved(corner - bordered.corner())};
}

void Atlas::clear() {
    texels_used_ = 0;
    packer_ = Packer(first_size_);
    ++generation_;
    white_ = add(Image(white_size, Colour{}));
}

Vec2i Atlas::make_room(Vec2i size) {
    const Vec2i size_before = packer_.size();
    std::optional<Vec2i> corner;
    while (!(corner = packer_.place(size))) {
        const Vec2i larger = next_atlas_size(packer_.size(), size, renderer_.max_texture_side());
        if (larger == packer_.size()) {
            packer_.resize(size_before);
            throw std::runtime_error(
                fmt::format("no room for a {}x{} picture: textures are limited to {} pixels a side", size.x, size.y,
                            renderer_.max_texture_side()));
        }
        packer_.resize(larger);
    }
    if (packer_.size() != texture_.size()) texture_.resize(packer_.size());
    return *corner;
}

}  // namespace inkhop
