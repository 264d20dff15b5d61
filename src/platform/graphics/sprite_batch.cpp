#include "inkhop/platform/graphics/sprite_batch.hpp"

#include <cmath>
#include <utility>

#include "sdl.hpp"

namespace inkhop {
namespace {

/// In this order the software renderer sees that two triangles are an upright rectangle, and copies it directly.
constexpr std::array quad_indices{0, 1, 2, 0, 2, 3};
constexpr std::size_t first_quad_capacity = 2048;
/// A longer run is sent in parts, so that memory does not follow the number of sprites.
constexpr std::size_t most_waiting_quads = 32'768;
/// The software renderer truncates texel coordinates, so a rounding error must never leave one just short.
constexpr float texel_nudge = 0.001F;
constexpr float largest_software_product = 1 << 28;
constexpr float most_cuts = 63;

Quad corners_of(const Boxf& box) {
    return {{{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}}};
}

Boxf flipped(Boxf box, Flip flip) {
    if (flip == Flip::horizontal || flip == Flip::both) std::swap(box.left, box.right);
    if (flip == Flip::vertical || flip == Flip::both) std::swap(box.top, box.bottom);
    return box;
}

/// True for an upright rectangle of one tint.
bool is_plain_copy(const Quad& corners, const Tint& tint) {
    return tint == Tint(tint.top_left) &&
           corners == corners_of({corners[0].x, corners[0].y, corners[2].x, corners[2].y});
}

}  // namespace

void SpriteBatch::begin() {
    used_vertices_ = 0;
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
    const SDL_Rect rect = to_sdl(area.value_or(Boxi{}));
    SDL_RenderSetClipRect(renderer_.handle(), area ? &rect : nullptr);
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

    const Quad texels = corners_of(flipped(sprite.source.as<float>(), flip));
    const Vertices quad{{{corners[0], tint.top_left, texels[0]},
                         {corners[1], tint.top_right, texels[1]},
                         {corners[2], tint.bottom_right, texels[2]},
                         {corners[3], tint.bottom_left, texels[3]}}};
    if (software_ && !is_plain_copy(corners, tint)) {
        add_in_pieces(quad);
    } else {
        add(quad);
    }
}

void SpriteBatch::add(const Vertices& quad) {
    if (used_vertices_ == most_waiting_quads * quad.size()) {
        flush();
        SDL_RenderFlush(renderer_.handle());  // or SDL's own queue would grow instead
    }
    if (used_vertices_ == vertices_.size()) make_room();
    std::copy(quad.begin(), quad.end(), &vertices_[used_vertices_]);
    used_vertices_ += quad.size();
}

// SDL's software triangles multiply their area by a texel coordinate or a colour in 32 bits. When that overflows
// they read outside the sprite, or outside the texture.
void SpriteBatch::add_in_pieces(const Vertices& quad) {
    const auto mix = [](const Vertex& from, const Vertex& to, float amount) {
        return Vertex{lerp(from.position, to.position, amount), lerp(from.colour, to.colour, amount),
                      lerp(from.texel, to.texel, amount)};
    };
    const auto length = [](Vec2f side) { return std::hypot(side.x, side.y); };
    const float area = length(quad[1].position - quad[0].position) * length(quad[3].position - quad[0].position);
    const float factor = std::max({255.0F, quad[0].texel.x, quad[0].texel.y, quad[2].texel.x, quad[2].texel.y});
    const float cuts = std::sqrt(area * factor / largest_software_product);
    if (cuts < 1) {
        add(quad);
        return;
    }
    const int pieces = 1 + static_cast<int>(std::min(most_cuts, cuts));
    const auto at = [&](int column, int row) {
        const Vec2f share = Vec2i{column, row}.as<float>() / static_cast<float>(pieces);
        return mix(mix(quad[0], quad[1], share.x), mix(quad[3], quad[2], share.x), share.y);
    };
    for (int y = 0; y < pieces; ++y) {
        for (int x = 0; x < pieces; ++x) add({at(x, y), at(x + 1, y), at(x + 1, y + 1), at(x, y + 1)});
    }
}

void SpriteBatch::make_room() {
    const std::size_t old_count = vertices_.size();
    vertices_.resize(std::max(old_count * 2, first_quad_capacity * 4));
    for (std::size_t first = old_count; first < vertices_.size(); first += 4) {
        for (const int corner : quad_indices) indices_.push_back(static_cast<int>(first) + corner);
    }
}

void SpriteBatch::apply_modes() {
    SDL_Texture* texture = texture_->handle();
    SDL_SetTextureBlendMode(texture, blend_ == Blend::alpha ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    const auto wanted =
        filter_.value_or(texture_->filter()) == Filter::linear ? SDL_ScaleModeLinear : SDL_ScaleModeNearest;
    SDL_ScaleMode current = wanted;
    SDL_GetTextureScaleMode(texture, &current);
    if (current == wanted) return;
    // Unlike the blend mode, the filter would also change for what SDL has queued and not yet drawn.
    SDL_RenderFlush(renderer_.handle());
    SDL_SetTextureScaleMode(texture, wanted);
}

void SpriteBatch::flush() {
    const auto count = static_cast<int>(std::exchange(used_vertices_, 0));
    if (count == 0 || (clip_ && clip_->empty())) return;
    // Texels become fractions only now, because the atlas may have grown since the run began.
    const Vec2f per_texel{1.0F / texture_->size().x, 1.0F / texture_->size().y};
    for (Vertex& vertex : std::span(vertices_).first(count)) {
        vertex.texel = {std::min((vertex.texel.x + texel_nudge) * per_texel.x, 1.0F),
                        std::min((vertex.texel.y + texel_nudge) * per_texel.y, 1.0F)};
    }
    static_assert(sizeof(Colour) == sizeof(SDL_Color));
    const Vertex& first = vertices_.front();
    constexpr int stride = sizeof(Vertex);
    apply_modes();
    // A failure is not thrown: drawing fails for a frame or two while a device is being lost, and then recovers.
    SDL_RenderGeometryRaw(renderer_.handle(), texture_->handle(), &first.position.x, stride,
                          reinterpret_cast<const SDL_Color*>(&first.colour), stride, &first.texel.x, stride, count,
                          indices_.data(), count / 4 * static_cast<int>(quad_indices.size()), sizeof(int));
    ++draw_calls_;
}

}  // namespace inkhop
