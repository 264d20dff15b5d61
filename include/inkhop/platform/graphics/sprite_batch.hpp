#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "inkhop/core/function_ref.hpp"
#include "inkhop/platform/graphics/texture.hpp"

namespace inkhop {

/// Multiplies a sprite's colours, and blends smoothly between the corners as they appear on screen before rotation.
struct Tint {
    Colour top_left;
    Colour top_right;
    Colour bottom_right;
    Colour bottom_left;

    constexpr Tint() = default;
    constexpr Tint(Colour all) : Tint(all, all, all, all) {}
    /// Clockwise from the top left.
    constexpr Tint(Colour first, Colour second, Colour third, Colour fourth)
        : top_left(first), top_right(second), bottom_right(third), bottom_left(fourth) {}

    static constexpr Tint vertical(Colour top, Colour bottom) { return {top, top, bottom, bottom}; }
    static constexpr Tint horizontal(Colour left, Colour right) { return {left, right, right, left}; }

    friend constexpr bool operator==(const Tint&, const Tint&) = default;
};

/// Mirrors the picture within its own rectangle, which stays where it is.
enum class Flip : std::uint8_t { none, horizontal, vertical, both };

/// `opaque` ignores alpha, and costs much less without a graphics card.
enum class Blend : std::uint8_t { alpha, opaque };

struct Placement {
    Vec2f position;  ///< where the origin goes
    Vec2f origin;    ///< the point to scale and turn about, in texels from the sprite's corner
    Vec2f scale{1, 1};
    float rotation = 0;  ///< radians, clockwise
    Flip flip = Flip::none;
    Tint tint;
};

/// Where a sprite's corners go, clockwise from its top left.
using Quad = std::array<Vec2f, 4>;

struct SpriteVertex {
    Vec2f position;
    Colour colour;
    Vec2f texel;
};

/// Collects sprites and sends them in order, in one draw call for each run of a texture, blend mode, filter and clip.
/// It allocates only while a run is longer than any before it, and sends a very long one in parts. Textures must last
/// until end. Without a graphics card it paints them itself.
class SpriteBatch {
public:
    explicit SpriteBatch(Renderer& renderer) : renderer_(renderer) {}

    /// Starts a frame with Blend::alpha, no filter or clip, and the counts at zero.
    void begin();
    /// Sends what is waiting.
    void end();

    void set_blend(Blend blend);
    /// What follows is drawn with this filter, or with each texture's own when there is none.
    void set_filter(std::optional<Filter> filter);
    /// What follows is drawn only inside `area`, or everywhere when there is none.
    void set_clip(std::optional<Boxi> area);
    std::optional<Boxi> clip() const { return clip_; }

    /// Clears `area` of the texture, and paints there in software whatever `drawing` draws, with the area's corner as
    /// the origin. The blend, filter and clip start afresh, and are put back. It costs no draw call of its own.
    void paint_into(Texture& texture, const Boxi& area, FunctionRef<void()> drawing);

    void draw(const Sprite& sprite, const Placement& placement);
    /// Stretched over `target`. Neighbours meet without a seam on every renderer when their edges are whole pixels.
    void draw(const Sprite& sprite, const Boxf& target, const Tint& tint = {}, Flip flip = Flip::none);
    void draw_quad(const Sprite& sprite, const Quad& corners, const Tint& tint = {}, Flip flip = Flip::none);
    /// Stretches the sprite, usually Atlas::white, along a line with square ends.
    void draw_line(const Sprite& sprite, Vec2f from, Vec2f to, float thickness, Colour colour);

    /// Since begin.
    int draw_calls() const { return draw_calls_; }
    int sprite_count() const { return sprite_count_; }

private:
    void make_room();
    void flush();
    void paint(std::span<const SpriteVertex> vertices);
    void send(std::span<SpriteVertex> vertices);

    Renderer& renderer_;
    std::optional<PixelTarget> target_;  ///< during paint_into
    std::vector<SpriteVertex> vertices_;
    std::vector<int> indices_;
    std::size_t used_vertices_ = 0;
    const Texture* texture_ = nullptr;
    Blend blend_ = Blend::alpha;
    std::optional<Filter> filter_;
    std::optional<Boxi> clip_;
    int draw_calls_ = 0;
    int sprite_count_ = 0;
};

}  // namespace inkhop
