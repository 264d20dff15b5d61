#include "inkhop/editor/screen/minimap.hpp"

#include <algorithm>

#include "inkhop/editor/screen/layout.hpp"

namespace inkhop {
namespace {

/// A very long level is stretched this thick, so that it can be seen and clicked.
constexpr float thinnest_minimap = 20;

Boxf minimap_place(const GridView& view) {
    const Vec2f size = view.size().as<float>() * minimap_scale(view.size());
    const float shrink = std::min({1.0F, view.area().width() * 0.45F / size.x, view.area().height() * 0.3F / size.y});
    const Vec2f shown{std::max(size.x * shrink, thinnest_minimap), std::max(size.y * shrink, thinnest_minimap)};
    // At the top, since that is mostly sky; and clear of the tool's buttons and the tab that drags the right side.
    return Boxf::at({view.area().right - shown.x - 32, view.area().top + option_row_height + 14}, shown);
}

}  // namespace

std::optional<Boxf> minimap_box(const GridView& view) {
    return size_of(view.cells_in_sight()) == view.size() ? std::nullopt : std::optional(minimap_place(view));
}

void follow_minimap(GridView& view, Vec2f point) {
    const Boxf box = minimap_place(view);
    const Vec2f size = view.size().as<float>();
    view.look_at({(point.x - box.left) / box.width() * size.x, (point.y - box.top) / box.height() * size.y});
}

void draw_minimap(Canvas& canvas, const GridView& view) {
    const std::optional<Boxf> box = minimap_box(view);
    if (!box) return;
    canvas.outline(box->grown(4, 4), 4, colours::white);
    view.picture().minimap.draw(canvas, *box);
    canvas.outline(box->grown(1.5F, 1.5F), 1.5F, colours::ink);
    const Vec2f scale{box->width() / view.size().as<float>().x, box->height() / view.size().as<float>().y};
    const CellRange cells = view.cells_in_sight();
    const Boxf sight = Boxi{cells.first.x, cells.first.y, cells.last.x + 1, cells.last.y + 1}.as<float>();
    const Boxf frame{sight.left * scale.x, sight.top * scale.y, sight.right * scale.x, sight.bottom * scale.y};
    canvas.outline(frame.moved(box->corner()).grown(2, 2), 2, colours::hero);
}

}  // namespace inkhop
