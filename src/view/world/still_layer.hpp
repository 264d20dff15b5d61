#pragma once

#include <cstdint>
#include <memory>

#include "drawing/brush.hpp"
#include "inkhop/view/world/backdrop.hpp"
#include "inkhop/view/world/ground_map.hpp"
#include "inkhop/view/world/stains.hpp"

namespace inkhop {

/// What never moves in a level: back walls, ground and what grows on it, platforms, and the torn edge of the page.
void draw_still_layer(Canvas& canvas, const Projection& projection, const Level& level, const GroundMap& ground,
                      float pulled_back);

/// Draws the backdrop, and on it the still layer with its stains, in one of three ways.
struct StillPainter {
    Canvas& canvas;
    const Level& level;
    const std::shared_ptr<const GroundMap>& ground;
    const Stains& stains;
    std::uint64_t id;  ///< stands for this ground with these stains, in what the canvas keeps
    BackdropView backdrop;

    /// Cell by cell.
    void draw_directly(const Projection& projection) const;
    /// From chunks, for a view whose zoom stays the same.
    void draw_steady(const Projection& projection) const;
    /// For a view whose zoom changes, on its way to or from `steady`: far out, from the page's picture.
    void draw_zooming(const Camera& camera, const Projection& steady) const;

private:
    bool show_in_chunks(const Projection& projection) const;
    bool paint_chunks(const Projection& projection, const Boxi& area, int most_chunks) const;
    void paint_ahead(const Projection& projection) const;
};

}  // namespace inkhop
