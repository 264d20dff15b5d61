#include "inkhop/editor/screen/look_picker.hpp"

#include <algorithm>

#include "inkhop/view/world/material.hpp"

namespace inkhop {
namespace {

/// An area flatter than this has its samples in one row, and any other in two.
constexpr float one_row_shape = 7;

void draw_usual_sample(Canvas& canvas, const Boxf& box) {
    canvas.fill(box, colours::paper);
    canvas.line({box.left + 2, box.bottom - 2}, {box.right - 2, box.top + 2}, 1.5F, colours::pencil);
}

}  // namespace

Boxf LookPicker::box_of(int value) const {
    const int rows = area.width() > area.height() * one_row_shape ? 1 : 2;
    const int columns = (setting.most + rows) / rows;
    const Vec2f size{area.width() / static_cast<float>(columns), area.height() / static_cast<float>(rows)};
    const Vec2f place = Vec2i{value % columns, value / columns}.as<float>();
    return Boxf::at(area.corner() + Vec2f{place.x * size.x, place.y * size.y}, size);
}

std::optional<int> LookPicker::value_at(Vec2f point) const {
    for (int value = 0; value <= setting.most; ++value) {
        if (box_of(value).contains(point)) return value;
    }
    return std::nullopt;
}

void LookPicker::draw(Canvas& canvas, const TileInfo& tile, const TileSettings& settings, Theme theme) const {
    // Scenery is too pale, and a platform too thin, to tell the looks apart by.
    const TileInfo& solid = tile_info(Tile::solid);
    TileSettings present = settings;
    if (tile.colour) present.colour_number = static_cast<int>(*tile.colour) + 1;
    for (int value = 0; value <= setting.most; ++value) {
        const Boxf room = box_of(value);
        const float half = std::min(room.width(), room.height()) / 2 - 3;
        const Boxf box = Boxf::at(room.centre(), {}).grown(half, half);
        TileSettings sample = present;
        sample.*setting.member = value;
        if (value == 0) {
            draw_usual_sample(canvas, box);
        } else if (setting.setting == Setting::colour) {
            canvas.fill(box, colours::crayon(*sample.colour()));
        } else {
            canvas.draw_within(material_of(solid, sample, theme).piece(Art::fill), box);
        }
        canvas.outline(box, 1, colours::ink);
        if (value == present.*setting.member) canvas.outline(box.grown(3, 3), 3, colours::hero);
    }
}

}  // namespace inkhop
