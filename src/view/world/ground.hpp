#pragma once

#include "drawing/brush.hpp"
#include "inkhop/sim/stage.hpp"
#include "inkhop/view/world/ground_map.hpp"
#include "world/patchwork.hpp"

namespace inkhop {

/// One cell of ground, as it is to be drawn.
struct GroundCell {
    Cell cell;
    Boxf box;  ///< pixels
    Material material;
    Joins joins;
    Joins above;  ///< of the open cell above, if there is one: where its sides are walls
    Joins below;
    CornerCuts cuts{};
};

/// Opaque, and kept in from the open sides for the outline to cover.
void draw_fill(const Brush& brush, const GroundCell& ground, const Shade& shade = {});
void draw_outline(const Brush& brush, const GroundCell& ground, Colour tint = {});

/// The whole of a slope's cell. Its surface is that many units down at each side.
void draw_sloping_cell(const Brush& brush, const GroundCell& ground, float left_top, float right_top,
                       const Shade& shade = {});

/// Draws the back wall, the ground and what grows on it.
class GroundPainter {
public:
    GroundPainter(Canvas& canvas, const Projection& projection, const GroundMap& ground_map, const Stage& stage);

    /// Scenery is faint in play, and grows bolder as the view is `pulled_back` to the whole page, at 1.
    void draw(float pulled_back) const;
    /// Over what they hide. Each sheet is as opaque as `opacity_of` says.
    void draw_flaps(FunctionRef<float(Flaps::Sheet)> opacity_of);

private:
    const TileInfo& info(Cell cell) const;
    bool is_ground(Cell cell) const { return GroundMap::is_ground(info(cell).tile); }
    bool runs_on(Cell cell, Cell next) const;
    bool has_wall(Cell cell) const;
    int depth(Cell cell) const;
    Shade shade(Cell cell) const;
    std::optional<Material> ground_patch(Cell cell) const;
    std::optional<Material> wall_patch(Cell cell) const;
    GroundCell ground_at(Cell cell) const;

    void draw_wall(Cell cell, float boldness) const;
    void draw_wall_seams(Cell cell, float boldness) const;
    void draw_ground_seams(const GroundCell& ground, float opacity = 1) const;
    void draw_mural(Cell cell) const;
    void draw_shadow(Cell cell) const;
    void draw_decoration(Cell cell) const;
    void draw_slope(Cell cell) const;
    void draw_inlays(Cell cell) const;

    Canvas& canvas_;
    const Projection& projection_;
    const GroundMap& ground_map_;
    const Grid& grid_;
    const Slopes& slopes_;
    Brush brush_;
    bool flaps_shut_ = false;
    float top_inset_;  ///< pixels
    bool open_above_;  ///< in a level lower than the screen, the hero can be seen on top of its first row
};

}  // namespace inkhop
