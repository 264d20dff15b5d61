#pragma once

#include <array>
#include <vector>

#include "inkhop/core/function_ref.hpp"
#include "inkhop/platform/graphics/atlas.hpp"
#include "inkhop/platform/graphics/sprite_batch.hpp"
#include "inkhop/view/world/backdrop_images.hpp"

namespace inkhop {

class Canvas;
class Level;
struct Camera;

/// Where a backdrop is seen from in one frame.
struct BackdropView {
    BackdropChoice choice;
    Vec2i screen;           ///< pixels
    Boxf page;              ///< the whole level, in pixels of the screen
    float pulled_back = 0;  ///< from 0 in play to 1 when the level is seen as a page
    float ticks = 0;        ///< for what drifts; hold it at 0 for a still picture
};

BackdropView backdrop_view(const Canvas& canvas, const Camera& camera, const Level& level, float ticks);

/// A place's paper, what hangs in its sky, and its three strips of landscape.
///
/// It is far away, so it keeps its size on the screen at any zoom, and stands on the level's bottom edge. As the view
/// pulls back, the nearer strips sink out of sight and the rest fades, so that the level's own drawing comes first.
///
/// Without a graphics card a frame costs what it fills, so this draws in upright openings, and in each only what
/// shows: every pixel is filled once without blending, and blended only under a skyline or a thing in the sky.
class Backdrop {
public:
    /// Calls its argument with each upright part of the screen, in pixels, that nothing is going to cover.
    using Openings = FunctionRef<void(FunctionRef<void(const Boxi&)>)>;

    /// On any thread.
    Backdrop(Renderer& renderer, BackdropImages images);

    BackdropChoice choice() const { return choice_; }
    BackdropScale scale() const { return scale_; }

    /// As Texture::send_some.
    bool send_some() const { return atlas_.texture().send_some(); }

    /// Leaves the batch in Blend::alpha with no filter.
    void draw(SpriteBatch& batch, const BackdropView& view, Openings openings) const;

private:
    /// For some columns of a layer, the first row with any paint, and the first from which all is opaque.
    struct Skyline {
        int paint = 0;
        int solid = 0;
    };
    struct Layer {
        Sprite sprite;
        Vec2i corner;  ///< texels from its origin, which for a strip is the bottom left of the screen
        std::vector<Skyline> columns;
    };
    /// Where things lie in one frame, in texels of the screen.
    struct Scroll {
        std::array<Vec2i, 4> corners;  ///< of the paper and the strips
        Vec2f drift;                   ///< how far the sky has followed the camera
        float horizon = 0;
    };

    static std::vector<Skyline> trace(const Image& image);
    Scroll scroll(const BackdropView& view) const;
    Boxi in_texels(const Boxi& opening) const;
    Skyline skyline(std::size_t layer, const Scroll& scroll, const Boxi& area) const;
    std::array<Skyline, 4> skylines(const Scroll& scroll, const Boxi& area) const;
    void copy(SpriteBatch& batch, std::size_t layer, const Scroll& scroll, const Boxi& area) const;
    void tile(SpriteBatch& batch, const Sprite& sprite, Vec2i corner, const Boxi& area) const;
    void draw_sky(SpriteBatch& batch, const BackdropView& view, const Scroll& scroll, const Boxi& open) const;
    void draw_ruling(SpriteBatch& batch, const Scroll& scroll, const Boxi& open) const;

    BackdropChoice choice_;
    BackdropScale scale_;
    Colour bare_paper_;
    Atlas atlas_;  ///< one texture for it all, to save draw calls
    std::array<Layer, 4> layers_;
    std::array<Layer, sky_thing_count> sky_;
    float horizon_height_ = 0;  ///< texels: the far strip's middling skyline, above its origin
};

/// The canvas's backdrop for that view, or bare paper while it has none.
void draw_backdrop(Canvas& canvas, const BackdropView& view, Backdrop::Openings openings);
/// The same wherever the clip lets it through.
void draw_backdrop(Canvas& canvas, const BackdropView& view);

}  // namespace inkhop
