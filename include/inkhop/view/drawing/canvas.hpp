#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "inkhop/platform/graphics/font.hpp"
#include "inkhop/view/drawing/art_set.hpp"
#include "inkhop/view/drawing/chunk_cache.hpp"
#include "inkhop/view/drawing/colours.hpp"

namespace inkhop {

class Backdrop;
class BackdropCache;
class PagePicture;
struct BackdropChoice;

/// How a drawing is set down. It is scaled and turned about its origin, and faces right unless mirrored.
struct Pose {
    float scale = 1;
    float rotation = 0;  ///< radians, clockwise
    Colour tint{};
    bool mirrored = false;
    Vec2f stretch{1, 1};
};

/// What scenes draw with. Its coordinates are screen units: the screen is 720 high whatever the window's size, and
/// as wide as the window's shape makes it.
class Canvas {
public:
    static constexpr float height = 720;

    /// Art is made for fifteen tiles to the renderer's height, unless `tile_pixels` says otherwise.
    /// Throws, naming a file that is missing or broken.
    Canvas(Renderer& renderer, const Resources& resources, std::optional<int> tile_pixels = {});
    /// For another thread to draw what a canvas with that source does. It has no font.
    Canvas(Renderer& renderer, ArtSource source, std::optional<int> tile_pixels);
    ~Canvas();

    /// A whole number, so that the pieces of the ground meet exactly.
    static int tile_pixels_for(int window_height);

    /// Starts a frame. It does not clear the screen. When the window has changed size, the art is made again; while
    /// that goes on in the background, frames keep their old height and are stretched.
    void begin();
    /// Sends the frame to the renderer, without presenting it.
    void end();
    /// Whether the last frame had all the art that it asked for.
    bool was_whole() const { return was_whole_; }
    /// Call it between frames when the device or its targets were lost.
    void restore() { renderer_.lose_device(); }
    /// Draws with a notebook's pictures from now on; or with none, as usual. Call it between frames.
    void set_own_art(OwnArt art);
    /// The colour of the hero and of his marks.
    void set_ink(Colour ink) { art_.set_ink(ink); }
    Colour ink() const { return art_.source().ink; }
    /// Lets go of what earlier scenes have piled up. Call it between frames, when a pause would not be seen.
    void tidy();

    /// As at the last begin.
    Vec2f size() const { return pixels_.as<float>() / pixels_per_unit(); }
    Boxf bounds() const { return Boxf::at({}, size()); }
    Vec2i pixels() const { return pixels_; }
    float pixels_per_unit() const { return static_cast<float>(pixels_.y) / height; }
    /// For the mouse: from a pixel of the window, which a stretched frame's are not.
    Vec2f to_units(Vec2f pixel) const { return pixel / (static_cast<float>(window_height_) / height); }
    /// To the nearest whole ones.
    Boxf to_pixels(const Boxf& box) const;

    /// With its origin at `position`: the middle of an icon, or the feet of what stands.
    void draw(ArtFrame art, Vec2f position, const Pose& pose = {});
    /// As large as fits in `box`, and centred there.
    void draw_within(ArtFrame art, const Boxf& box, Colour tint = {}, bool mirrored = false);
    /// Stretched over `box` in nine slices, so that its corners keep their shape.
    void draw_panel(Art art, const Boxf& box, Colour tint = {});

    void fill(const Boxf& box, const Tint& tint);
    void line(Vec2f from, Vec2f to, float thickness, Colour colour);
    /// Just inside `box`.
    void outline(const Boxf& box, float thickness, Colour colour);

    /// As Font's draw, draw_in and measure, with the style's lengths in screen units.
    Boxf text(std::string_view words, Vec2f position, const TextStyle& style);
    Boxf text_in(std::string_view words, const Boxf& box, const TextStyle& style);
    Vec2f measure(std::string_view words, const TextStyle& style) const;

    /// Each change costs a draw call.
    void set_clip(std::optional<Boxf> area);
    /// The pixels that the clip lets through.
    Boxi unclipped_pixels() const;
    /// Whether drawings land on whole pixels. That keeps them sharp, but makes them shiver during a zoom.
    bool snaps() const { return snaps_; }
    /// Returns what it was.
    bool set_snapping(bool snaps) { return std::exchange(snaps_, snaps); }
    /// Of the last whole frame.
    int draw_calls() const { return last_draw_calls_; }
    int sprite_count() const { return last_sprite_count_; }

    // For drawing in pixels.
    SpriteBatch& batch() { return batch_; }
    ArtSet& art() { return art_; }
    bool is_software() const { return renderer_.is_software(); }
    Sprite white() const { return atlas_.white(); }
    Renderer& renderer() { return renderer_; }
    ArtLoader& loader() { return loader_; }
    ChunkCache& chunks() { return chunks_; }
    PagePicture& page_picture() { return *page_picture_; }
    /// One is kept at a time, so use only one in a frame. Until it is loaded this gives the last, or null.
    const Backdrop* backdrop(BackdropChoice choice);

private:
    bool prepare_for(Vec2i screen, float scale);
    TextStyle to_pixels(TextStyle style) const;
    Boxf to_units(const Boxf& box) const {
        return {box.left / pixels_per_unit(), box.top / pixels_per_unit(), box.right / pixels_per_unit(),
                box.bottom / pixels_per_unit()};
    }

    Renderer& renderer_;
    ArtLoader loader_;  ///< before all that holds jobs, so that they are cancelled before its threads are joined
    std::optional<int> tile_pixels_;
    Vec2i pixels_;
    int window_height_;
    Atlas atlas_;
    ArtSet art_;
    std::unique_ptr<Font> font_;
    SpriteBatch batch_;
    ChunkCache chunks_;
    std::unique_ptr<BackdropCache> backdrops_;
    std::unique_ptr<PagePicture> page_picture_;
    bool snaps_ = true;
    std::uint64_t gaps_at_begin_ = 0;
    bool was_whole_ = true;
    int last_draw_calls_ = 0;
    int last_sprite_count_ = 0;
};

}  // namespace inkhop
