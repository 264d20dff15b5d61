#include "inkhop/editor/screen/grid_view.hpp"

#include <cmath>

namespace inkhop {
namespace {

constexpr float handle_length = 64;
constexpr float handle_depth = 20;
/// Round a level that is fitted to the area, for the handles.
constexpr float fitting_margin = handle_depth + 8;

Level level_to_show(const ParsedLevelFile& parsed, std::optional<RuleSet> forced_rules) {
    Blueprint blueprint = parsed.blueprint();
    if (forced_rules) {
        Diagnostics ignored;
        blueprint.sign_texts.clear();
        read_level_keys(parsed.layout(), parsed.dialect(), forced_rules, blueprint, ignored);
    }
    return Level(std::move(blueprint));
}

}  // namespace

GridView::GridView(const ParsedLevelFile::Ptr& parsed, std::optional<RuleSet> forced_rules)
    : forced_rules_(forced_rules), shown_(parsed), level_(level_to_show(*parsed, forced_rules)), view_(level_) {}

void GridView::set_area(const Boxf& area, Vec2f screen) {
    const Boxf whole = box_of(level_.map().cells());
    const bool refit = screen != screen_ && !area_.empty() && area_.joined_with(whole) == area_;
    area_ = area;
    screen_ = screen;
    if (refit) fit();  // a level that was all in sight stays so when the window changes shape
}

void GridView::show(const ParsedLevelFile::Ptr& parsed) {
    if (parsed == shown_) return;
    shown_ = parsed;
    level_ = level_to_show(*parsed, forced_rules_);
    view_.reload(level_);
}

/// Some rule sets have tiles that are not square.
Vec2f GridView::tile_extent() const {
    const Vec2f pixels = level_.rules().tile_px.as<float>();
    return pixels * (tile_size_ / pixels.y);
}

void GridView::pan(Vec2f units) {
    focus_ += Vec2f{units.x / tile_extent().x, units.y / tile_extent().y};
    keep_in_sight();
}

void GridView::keep_in_sight() {
    const Vec2f size = shown_->grid().size().as<float>();
    focus_ = {std::clamp(focus_.x, 0.0F, size.x), std::clamp(focus_.y, 0.0F, size.y)};
}

void GridView::zoom(float factor, Vec2f pivot) {
    const float before = tile_size_;
    tile_size_ = std::clamp(tile_size_ * factor, smallest_tile, largest_tile);
    pan((pivot - area_.centre()) * (tile_size_ / before - 1));
}

void GridView::fit(float least_tile_units) {
    const Vec2f size = shown_->grid().size().as<float>();
    const Vec2f room = area_.grown(-fitting_margin, -fitting_margin).size();
    const Vec2f largest{room.x / size.x * tile_size_ / tile_extent().x, room.y / size.y};
    const float whole = std::min(largest.x, largest.y);
    tile_size_ = std::clamp(std::floor(whole >= least_tile_units ? whole : largest.y), least_tile_units, tile_units);

    const Vec2f half{room.x / tile_extent().x / 2, room.y / tile_extent().y / 2};
    const auto centred = [](int start, float half_view, float length) {
        return 2 * half_view >= length ? length / 2
                                       : std::clamp(static_cast<float>(start), half_view, length - half_view);
    };
    focus_ = {centred(level_.stage().start().x, half.x, size.x), centred(level_.stage().start().y, half.y, size.y)};
}

void GridView::reveal(Cell cell) {
    const Boxf box = box_of(cell).grown(fitting_margin, fitting_margin);
    pan({std::min(box.left - area_.left, 0.0F) + std::max(box.right - area_.right, 0.0F),
         std::min(box.top - area_.top, 0.0F) + std::max(box.bottom - area_.bottom, 0.0F)});
}

Camera GridView::camera() const {
    const Vec2f tile = level_.rules().tile_px.as<float>();
    const float zoom = tile_size_ / tile.y;
    return {Vec2f{focus_.x * tile.x, focus_.y * tile.y} + (screen_ / 2 - area_.centre()) / zoom, zoom, screen_};
}

Cell GridView::cell_at(Vec2f point) const {
    const Vec2f offset = point - area_.centre();
    return {static_cast<int>(std::floor(focus_.x + offset.x / tile_extent().x)),
            static_cast<int>(std::floor(focus_.y + offset.y / tile_extent().y))};
}

Boxf GridView::box_of(const CellRange& cells) const {
    const auto corner_of = [&](Cell cell) {
        const Vec2f tiles = Vec2i{cell.x, cell.y}.as<float>() - focus_;
        return area_.centre() + Vec2f{tiles.x * tile_extent().x, tiles.y * tile_extent().y};
    };
    const Vec2f first = corner_of(cells.first);
    return Boxf::at(first, corner_of(cells.last.shifted(1, 1)) - first);
}

CellRange GridView::cells_in_sight() const {
    return CellRange{cell_at(area_.corner()), cell_at({area_.right, area_.bottom})}.clipped_to(shown_->grid().cells());
}

Boxf GridView::handle_box(Side side) const {
    const Boxf page = box_of(shown_->grid().cells());
    const Vec2f start = page.clipped_to(area_).centre() - Vec2f{handle_length, handle_length} / 2;
    switch (side) {
        case Side::left: return Boxf::at({page.left - handle_depth - 2, start.y}, {handle_depth, handle_length});
        case Side::right: return Boxf::at({page.right + 2, start.y}, {handle_depth, handle_length});
        case Side::top: return Boxf::at({start.x, page.top - handle_depth - 2}, {handle_length, handle_depth});
        case Side::bottom: break;
    }
    return Boxf::at({start.x, page.bottom + 2}, {handle_length, handle_depth});
}

}  // namespace inkhop
