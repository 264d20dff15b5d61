#include "inkhop/editor/screen/grid_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "inkhop/core/seconds.hpp"
#include "inkhop/editor/model/legend_edits.hpp"

namespace inkhop {
namespace {

constexpr float handle_length = 64;
constexpr float handle_depth = 20;
/// Round a level that is fitted to the area, for the handles.
constexpr float fitting_margin = handle_depth + 8;

constexpr Colour desk_colour = Colour::rgb(0xcfc6b4);

}  // namespace

GridView::GridView(const ParsedLevelFile::Ptr& parsed, std::optional<RuleSet> forced_rules)
    : forced_rules_(forced_rules), shown_(parsed), picture_(std::make_unique<LevelPicture>(parsed, forced_rules)) {}

void GridView::set_area(const Boxf& area, Vec2f screen) {
    const Boxf whole = box_of(level().map().cells());
    const bool refit = screen != screen_ && !area_.empty() && area_.joined_with(whole) == area_;
    area_ = area;
    screen_ = screen;
    if (refit) fit();  // a level that was all in sight stays so when the window changes shape
}

void GridView::show(const ParsedLevelFile::Ptr& parsed) {
    if (parsed == shown_) return;
    shown_ = parsed;
    const bool same_shape = size() == picture_->parsed->grid().size() &&
                            parsed->blueprint().rules.set == picture_->parsed->blueprint().rules.set;
    if (same_shape && is_large_level(size())) return;
    coming_ = {};
    take(std::make_unique<LevelPicture>(parsed, forced_rules_));
}

bool GridView::catch_up() {
    const bool ready = coming_.valid() && coming_.wait_for(Seconds(0)) == std::future_status::ready;
    if (ready) take(coming_.get());
    if (!coming_.valid() && is_behind()) {
        coming_ = std::async(std::launch::async,
                             [parsed = shown_, rules = forced_rules_, old = std::move(retired_)]() mutable {
                                 old.reset();
                                 return std::make_unique<LevelPicture>(parsed, rules);
                             });
    }
    return ready;
}

void GridView::take(std::unique_ptr<LevelPicture> picture) {
    const int was = tick();
    retired_ = std::exchange(picture_, std::move(picture));
    dots_.reset();
    set_tick(was);
}

void GridView::set_tick(int tick) {
    LevelState state = level().state();
    state.patrol_tick = std::clamp(tick, 0, last_tick());
    picture_->level.restore(state);
}

void GridView::return_to(Viewpoint viewpoint) {
    focus_ = viewpoint.focus;
    tile_size_ = viewpoint.tile_size;
    keep_in_sight();
}

/// The sizes at which the level would just fit across, and down.
Vec2f GridView::fitting_tile_sizes() const {
    const Vec2f cells = size().as<float>();
    const Vec2f room = area_.grown(-fitting_margin, -fitting_margin).size();
    return {std::max(room.x, 1.0F) / cells.x * tile_size_ / tile_extent().x, std::max(room.y, 1.0F) / cells.y};
}

/// Some rule sets have tiles that are not square.
Vec2f GridView::tile_extent() const {
    const Vec2f pixels = level().rules().tile_px.as<float>();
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
    const float least = std::min({fitting_tile_sizes().x, fitting_tile_sizes().y, smallest_tile, before});
    tile_size_ = std::clamp(tile_size_ * factor, least, largest_tile);
    pan((pivot - area_.centre()) * (tile_size_ / before - 1));
}

void GridView::fit(float least_tile_units) {
    const Vec2f size = shown_->grid().size().as<float>();
    const Vec2f room = area_.grown(-fitting_margin, -fitting_margin).size();
    const Vec2f largest = fitting_tile_sizes();
    const float whole = std::min(largest.x, largest.y);
    const float wanted = whole >= least_tile_units ? whole : largest.y;
    tile_size_ = std::clamp(wanted < smallest_tile ? wanted : std::floor(wanted), least_tile_units, tile_units);

    const Vec2f half{room.x / tile_extent().x / 2, room.y / tile_extent().y / 2};
    const auto centred = [](int start, float half_view, float length) {
        return 2 * half_view >= length - 0.5F ? length / 2
                                              : std::clamp(static_cast<float>(start), half_view, length - half_view);
    };
    focus_ = {centred(level().stage().start().x, half.x, size.x), centred(level().stage().start().y, half.y, size.y)};
}

void GridView::reveal(Cell cell) {
    const Boxf box = box_of(cell).grown(fitting_margin, fitting_margin);
    pan({std::min(box.left - area_.left, 0.0F) + std::max(box.right - area_.right, 0.0F),
         std::min(box.top - area_.top, 0.0F) + std::max(box.bottom - area_.bottom, 0.0F)});
}

Camera GridView::camera() const {
    const Vec2f tile = level().rules().tile_px.as<float>();
    const float zoom = tile_size_ / tile.y;
    return {Vec2f{focus_.x * tile.x, focus_.y * tile.y} + (screen_ / 2 - area_.centre()) / zoom, zoom, screen_};
}

Cell GridView::cell_at(Vec2f point) const {
    const Vec2f offset = point - area_.centre();
    return {static_cast<int>(std::floor(focus_.x + offset.x / tile_extent().x)),
            static_cast<int>(std::floor(focus_.y + offset.y / tile_extent().y))};
}

Cell GridView::home_of(Cell cell) const {
    if (!level().map().info(cell).settings.empty() || !level().map().contains(cell)) return cell;
    Cell home = cell;
    level().visit_movers(level().stage().grid().box_of(cell), [&](const Mover& mover) { home = mover.home; });
    return home;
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

void GridView::draw(Canvas& canvas, const Patch& latest) const {
    if (shows_tiles()) {
        picture_->view.draw_for_editor(canvas, camera(), level());
        return draw_wet_paint(canvas, latest);
    }
    const CellRange cells = cells_in_sight();
    const int step = Overview::step_for(tile_size_);
    if (!dots_ || !dots_->shows(cells, step)) dots_.emplace(level().blueprint(), cells, step);
    canvas.fill(canvas.bounds(), desk_colour);
    dots_->draw(canvas, box_of(cells));
    canvas.outline(box_of(cells).grown(2, 2), 2, colours::ink);
}

void GridView::draw_wet_paint(Canvas& canvas, const Patch& latest) const {
    if (!is_large_level(size())) return;
    for (const Cell cell : cells_in_sight()) {
        const char32_t character = latest.at(cell);
        if (character == picture_->parsed->grid().at(cell)) continue;
        canvas.fill(box_of(cell), colours::paper);
        const TileInfo* info = shown_->tile_of(character);
        if (character == blank || info == nullptr) continue;
        draw_tile_icon(canvas, *info, level().blueprint().theme, box_of(cell),
                       settings_of(shown_->legend().at(character)));
    }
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
