#include "interface/page_outline.hpp"

#include <algorithm>

#include "drawing/brush.hpp"

namespace inkhop {
namespace {

// Sizes of a tile on the screen, in units.
constexpr float tile_with_whole_outline = 11;
constexpr float tile_with_no_outline = 24;
constexpr float outline_tiles = 0.2F;
constexpr float heaviest_outline = 1.6F;

class OutlinePen {
public:
    OutlinePen(Canvas& canvas, const Camera& camera, const Level& level, const GroundMap& ground, Colour colour)
        : canvas_(canvas),
          camera_(camera),
          stage_(level.stage()),
          ground_(ground),
          cells_(Projection(canvas, camera, level.rules()).cells(1).clipped_to(level.map().cells())),
          weight_(
              std::min(camera.zoom * static_cast<float>(level.rules().tile_px.y) * outline_tiles, heaviest_outline)),
          colour_(colour) {}

    void draw() const {
        for (const Cell cell : cells_) {
            if (ground_.depth(cell) != 1) continue;
            if (is_slope(cell)) draw_slope(cell);
            for (const Vec2i side : four_ways) draw_edge_from(cell, side);
        }
    }

private:
    bool is_slope(Cell cell) const {
        return ground_.map().is_slope(cell) && ground_.flaps().sheet_at(cell) == Flaps::none;
    }

    bool has_edge(Cell cell, Vec2i side) const {
        if (!cells_.contains(cell) || ground_.depth(cell) == 0 || ground_.depth(cell.shifted(side)) != 0) return false;
        return !is_slope(cell) || side.y > 0 || side.x == -stage_.slopes().downhill(cell);
    }

    /// A straight edge is one line, drawn from its first cell.
    void draw_edge_from(Cell first, Vec2i side) const {
        const Vec2i along = side.x == 0 ? Vec2i{1, 0} : Vec2i{0, 1};
        if (!has_edge(first, side) || has_edge(first.shifted(-along), side)) return;
        Cell last = first;
        while (has_edge(last.shifted(along), side)) last = last.shifted(along);
        const Boxf box = to_pixels(stage_.grid().box_of(first).joined_with(stage_.grid().box_of(last)));
        line({side.x > 0 ? box.right : box.left, side.y > 0 ? box.bottom : box.top},
             {side.x < 0 ? box.left : box.right, side.y < 0 ? box.top : box.bottom});
    }

    void draw_slope(Cell cell) const {
        const Boxi box = stage_.grid().box_of(cell);
        const auto surface = [&](Fixed x) {
            return Vec2f{to_pixels(x), to_pixels(stage_.slopes().surface_at(cell, x))};
        };
        line(surface(box.left), surface(box.right));
    }

    void line(Vec2f from, Vec2f to) const {
        canvas_.line(camera_.to_screen(from), camera_.to_screen(to), weight_, colour_);
    }

    Canvas& canvas_;
    const Camera& camera_;
    const Stage& stage_;
    const GroundMap& ground_;
    CellRange cells_;
    float weight_;
    Colour colour_;
};

}  // namespace

void draw_page_outline(Canvas& canvas, const Camera& camera, const Level& level, const GroundMap& ground) {
    const float tile = camera.zoom * static_cast<float>(level.rules().tile_px.y);
    const float opacity = (tile_with_no_outline - tile) / (tile_with_no_outline - tile_with_whole_outline);
    if (opacity <= 0) return;
    const Colour colour = is_dark(backdrop_of(level.blueprint())) ? colours::paper : colours::ink;
    OutlinePen(canvas, camera, level, ground, colour.faded(0.8F * std::min(opacity, 1.0F))).draw();
}

}  // namespace inkhop
