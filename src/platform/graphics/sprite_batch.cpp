#include "inkhop/platform/graphics/sprite_batch.hpp"

#include <cmath>
#include <utility>

#include "graphics/quad_painter.hpp"
#include "sdl.hpp"

namespace inkhop {
namespace {

constexpr std::array quad_indices{0, 1, 2, 0, 2, 3};
constexpr std::size_t first_quad_capacity = 2048;
/// A longer run is sent in parts, so that memory does not follow the number of sprites.
constexpr std::size_t most_waiting_quads = 32'768;

Quad corners_of(const Boxf& box) {
    return {{{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}}};
}

Boxf flipped(Boxf box, Flip flip) {
    if (flip == Flip::horizontal || flip == Flip::both) std::swap(box.left, box.right);
    if (flip == Flip::vertical || flip == Flip::both) std::swap(box.top, box.bottom);
    return box;
}

void set_modes(SDL_Renderer* renderer, SDL_Texture* texture, Blend blend, Filter filter) {
    SDL_SetTextureBlendMode(texture, blend == Blend::alpha ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    const auto wanted = filter == Filter::linear ? SDL_ScaleModeLinear : SDL_ScaleModeNearest;
    SDL_ScaleMode current = wanted;
    SDL_GetTextureScaleMode(texture, &current);
    if (current == wanted) return;
    // Unlike the blend mode, the filter would also change for what SDL has queued and not yet drawn.
    SDL_RenderFlush(renderer);
    SDL_SetTextureScaleMode(texture, wanted);
    // Direct3D reads the filter only as it binds a texture, so something without one must come between.
    SDL_RenderDrawPoint(renderer, -8, -8);
}

}  // namespace

void SpriteBatch::begin() {
    used_vertices_ = 0;
    target_.reset();
    blend_ = Blend::alpha;
    filter_.reset();
    set_clip(std::nullopt);
    draw_calls_ = 0;
    sprite_count_ = 0;
}

void SpriteBatch::end() {
    flush();
    set_clip(std::nullopt);
}

void SpriteBatch::set_blend(Blend blend) {
    if (blend != blend_) flush();
    blend_ = blend;
}

void SpriteBatch::set_filter(std::optional<Filter> filter) {
    if (filter != filter_) flush();
    filter_ = filter;
}

void SpriteBatch::set_clip(std::optional<Boxi> area) {
    if (area == clip_) return;
    flush();
    clip_ = area;
    if (renderer_.is_software() || target_) return;
    const SDL_Rect rect = to_sdl(area.value_or(Boxi{}));
    SDL_RenderSetClipRect(renderer_.handle(), area ? &rect : nullptr);
}

void SpriteBatch::paint_into(Texture& texture, const Boxi& area, FunctionRef<void()> drawing) {
    flush();
    const PixelTarget pixels = texture.change(area);
    fill_pixels(pixels, transparent);
    target_ = pixels;
    const auto blend = std::exchange(blend_, Blend::alpha);
    const auto filter = std::exchange(filter_, std::nullopt);
    const auto clip = std::exchange(clip_, std::nullopt);
    drawing();
    flush();
    divide_by_alpha(pixels);
    target_.reset();
    blend_ = blend;
    filter_ = filter;
    clip_ = clip;
}

void SpriteBatch::draw(const Sprite& sprite, const Placement& placement) {
    const Boxf texels = Boxf::at(-placement.origin, sprite.size().as<float>());
    const Vec2f scale = placement.scale;
    const Boxf scaled{texels.left * scale.x, texels.top * scale.y, texels.right * scale.x, texels.bottom * scale.y};
    if (placement.rotation == 0) {
        draw(sprite, scaled.moved(placement.position), placement.tint, placement.flip);
        return;
    }
    const Vec2f across{std::cos(placement.rotation), std::sin(placement.rotation)};
    const Vec2f down{-across.y, across.x};
    Quad corners = corners_of(scaled);
    for (Vec2f& corner : corners) corner = placement.position + across * corner.x + down * corner.y;
    draw_quad(sprite, corners, placement.tint, placement.flip);
}

void SpriteBatch::draw(const Sprite& sprite, const Boxf& target, const Tint& tint, Flip flip) {
    draw_quad(sprite, corners_of(target), tint, flip);
}

void SpriteBatch::draw_line(const Sprite& sprite, Vec2f from, Vec2f to, float thickness, Colour colour) {
    const Vec2f along = to - from;
    const float length = std::hypot(along.x, along.y);
    if (length == 0) return;
    const Vec2f side = Vec2f{-along.y, along.x} * (thickness / 2 / length);
    draw_quad(sprite, {from - side, to - side, to + side, from + side}, colour);
}

void SpriteBatch::draw_quad(const Sprite& sprite, const Quad& corners, const Tint& tint, Flip flip) {
    if (sprite.source.empty()) return;
    if (sprite.texture != texture_) flush();
    texture_ = sprite.texture;
    ++sprite_count_;

    if (used_vertices_ == most_waiting_quads * corners.size()) {
        flush();
        if (!renderer_.is_software()) SDL_RenderFlush(renderer_.handle());  // or SDL's own queue would grow instead
    }
    if (used_vertices_ == vertices_.size()) make_room();
    const Quad texels = corners_of(flipped(sprite.source.as<float>(), flip));
    vertices_[used_vertices_++] = {corners[0], tint.top_left, texels[0]};
    vertices_[used_vertices_++] = {corners[1], tint.top_right, texels[1]};
    vertices_[used_vertices_++] = {corners[2], tint.bottom_right, texels[2]};
    vertices_[used_vertices_++] = {corners[3], tint.bottom_left, texels[3]};
}

void SpriteBatch::make_room() {
    const std::size_t old_count = vertices_.size();
    vertices_.resize(std::max(old_count * 2, first_quad_capacity * 4));
    for (std::size_t first = old_count; first < vertices_.size(); first += 4) {
        for (const int corner : quad_indices) indices_.push_back(static_cast<int>(first) + corner);
    }
}

void SpriteBatch::flush() {
    const auto waiting = std::span(vertices_).first(std::exchange(used_vertices_, 0));
    if (waiting.empty() || (clip_ && clip_->empty())) return;
    renderer_.is_software() || target_ ? paint(waiting) : send(waiting);
    if (!target_) ++draw_calls_;
}

void SpriteBatch::paint(std::span<const SpriteVertex> vertices) {
    const PixelTarget target = target_ ? *target_ : renderer_.frame();
    const Boxi clip = clip_.value_or(target.bounds()).clipped_to(target.bounds());
    const QuadStyle style{texture_->pixels(), filter_.value_or(texture_->filter()), blend_};
    for (; !vertices.empty(); vertices = vertices.subspan(4)) paint_quad(target, clip, vertices.first<4>(), style);
}

// A failure is not thrown: drawing fails for a frame or two while a device is being lost, and then recovers.
void SpriteBatch::send(std::span<SpriteVertex> vertices) {
    SDL_Texture* texture = texture_->handle();
    if (texture == nullptr) return;
    set_modes(renderer_.handle(), texture, blend_, filter_.value_or(texture_->filter()));
    // Texels become fractions only now, because the atlas may have grown since the run began.
    const Vec2f size = texture_->size().as<float>();
    for (SpriteVertex& vertex : vertices) vertex.texel = {vertex.texel.x / size.x, vertex.texel.y / size.y};

    static_assert(sizeof(Colour) == sizeof(SDL_Color));
    const SpriteVertex& first = vertices.front();
    constexpr int stride = sizeof(SpriteVertex);
    const auto count = static_cast<int>(vertices.size());
    SDL_RenderGeometryRaw(renderer_.handle(), texture, &first.position.x, stride,
                          reinterpret_cast<const SDL_Color*>(&first.colour), stride, &first.texel.x, stride, count,
                          indices_.data(), count / 4 * static_cast<int>(quad_indices.size()), sizeof(int));
}

}  // namespace inkhop
