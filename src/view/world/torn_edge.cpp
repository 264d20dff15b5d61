#include "world/torn_edge.hpp"

#include <algorithm>

namespace inkhop {
namespace {

/// A door, a block or tissue is a floor only for a time.
bool can_fall_through(const TileMap& map, Cell cell) {
    return !map.is_wall(cell) && !map.is_slope(cell);
}

}  // namespace

void draw_torn_edge(Canvas& canvas, const Projection& projection, const TileMap& map) {
    const CellRange cells = projection.cells(0);
    const int last_row = map.height() - 1;
    if (cells.last.y < last_row) return;
    const auto visit_pits = [&](const auto& visitor) {
        for (int x = cells.first.x; x <= cells.last.x; ++x) {
            // What is at the side of the map runs on outside it.
            if (can_fall_through(map, {std::clamp(x, 0, map.width() - 1), last_row}))
                visitor(x, projection.box({x, last_row}));
        }
    };
    const Brush brush(canvas, projection.art_scale());
    visit_pits([&](int x, const Boxf& box) { brush.fit({Art::torn_edge, x}, box, {0, 0, tile_units, tile_units}); });
    const auto bottom = static_cast<float>(projection.screen().y);
    canvas.batch().set_blend(Blend::opaque);
    visit_pits([&](int /*x*/, const Boxf& box) {
        if (box.bottom < bottom)
            canvas.batch().draw(canvas.white(), Boxf{box.left, std::max(box.bottom, 0.0F), box.right, bottom},
                                colours::desk);
    });
    canvas.batch().set_blend(Blend::alpha);
}

}  // namespace inkhop
