#include "inkhop/editor/screen/setting_marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace inkhop {
namespace {

constexpr std::array<Colour, group_count> group_colours{
    Colour::rgb(0x2fc1b4), Colour::rgb(0xf5862a), Colour::rgb(0x9552cf), Colour::rgb(0x8ccb28), Colour::rgb(0xf5508c)};
constexpr std::size_t most_threads = 64;

/// The things that work together are a key and a door, a switch and a block, or two holes.
bool work_together(const TileInfo& one, const TileInfo& other) {
    const auto works = [](const TileInfo& cause, const TileInfo& effect) {
        return (cause.tile == Tile::key && effect.has(Trait::unlocks)) ||
               (cause.tile == Tile::block_switch && effect.has(Trait::swaps)) ||
               (cause.tile == Tile::hole && effect.tile == Tile::hole);
    };
    return works(one, other) || works(other, one);
}

/// A walker's way over hills is no straight line, so it is traced along the ground.
void draw_hill_path(Canvas& canvas, const GridView& view, const Boxi& bounds, float weight) {
    const Stage& stage = view.level().stage();
    const Camera camera = view.camera();
    const Fixed waist = stage.grid().tile.y / 3;
    for (const Cell cell : stage.grid().cells_in(bounds.moved({0, waist})).clipped_to(view.cells_in_sight())) {
        if (!stage.map().can_stand_on(cell) || stage.map().is_solid(cell.shifted(0, -1))) continue;
        const Boxi box = stage.grid().box_of(cell);
        const auto above = [&](Fixed x) {
            const Fixed ground = stage.map().is_slope(cell) ? stage.slopes().surface_at(cell, x) : box.top;
            return camera.to_screen(to_pixels(Vec2i{x, ground - waist}));
        };
        canvas.line(above(box.left), above(box.right), weight, colours::red.faded(0.55F));
    }
}

/// A thing that has fallen, runs late or has been moved on by the slider is not drawn in its own cell.
void draw_home_if_away(Canvas& canvas, const GridView& view, Cell home) {
    const Level& level = view.level();
    bool is_home = false;
    level.visit_movers(level.stage().grid().box_of(home), [&](const Mover& mover) { is_home |= mover.home == home; });
    if (is_home) return;
    const Boxf box = view.box_of(home).grown(-view.tile_size() / 5, -view.tile_size() / 5);
    draw_tile_icon(canvas, level.map().info(home), level.blueprint().theme, box);
    canvas.fill(box, colours::paper.faded(0.35F));
    canvas.outline(box.grown(2, 2), 1, colours::pencil);
}

void draw_path(Canvas& canvas, const GridView& view, const MoverRange& range) {
    const Boxf box = view.camera().to_screen(to_pixels(range.bounds));
    const Boxf seen = box.clipped_to(view.area().grown(8, 8));
    const Colour colour = range.kind == MoverKind::lift ? colours::hero : colours::red;
    const float weight = std::max(view.tile_size() / 18, 1.0F);
    if (range.kind == MoverKind::shot) return canvas.fill(seen, colour.faded(0.2F));
    const bool upright = range.longest_step.y != 0;
    for (const Lane::Traveller& traveller : range.travellers) {
        if (view.cells_in_sight().contains(traveller.home)) draw_home_if_away(canvas, view, traveller.home);
    }
    if (range.kind == MoverKind::walker && box.height() > view.tile_size())
        return draw_hill_path(canvas, view, range.bounds, weight);
    const Vec2f middle = box.centre();
    canvas.fill(upright ? Boxf{middle.x - weight / 2, seen.top, middle.x + weight / 2, seen.bottom}
                        : Boxf{seen.left, middle.y - weight / 2, seen.right, middle.y + weight / 2},
                colour.faded(0.55F));
    const std::array ends = upright ? std::array{Boxf{box.left, box.top, box.right, box.top + weight},
                                                 Boxf{box.left, box.bottom - weight, box.right, box.bottom}}
                                    : std::array{Boxf{box.left, box.top, box.left + weight, box.bottom},
                                                 Boxf{box.right - weight, box.top, box.right, box.bottom}};
    for (const Boxf& end : ends) {
        if (end.overlaps(seen)) canvas.fill(end.clipped_to(seen), colour.faded(0.8F));
    }
}

void draw_threads(Canvas& canvas, const GridView& view, Cell focus) {
    const Level& level = view.level();
    const TileInfo& info = level.map().info(focus);
    if (!info.settings.has(Setting::group) || level.blueprint().settings_at(focus).period_ticks > 0) return;
    const Group group = level.stage().group_at(focus);
    const Vec2f from = view.box_of(focus).centre();
    std::size_t count = 0;
    for (const Cell cell : view.picture().grouped) {
        if (cell == focus || level.stage().group_at(cell) != group || !work_together(info, level.map().info(cell)))
            continue;
        const Vec2f way = view.box_of(cell).centre() - from;
        const Vec2f to = from + way * std::min(1.0F, 2 * canvas.size().x / std::hypot(way.x, way.y));
        canvas.line(from, to, 6, colours::white.faded(0.8F));
        canvas.line(from, to, 3, group_colours[static_cast<std::size_t>(group)]);
        if (++count == most_threads) return;
    }
}

}  // namespace

void draw_paths(Canvas& canvas, const GridView& view) {
    const Stage& stage = view.level().stage();
    visit_ranges(stage, stage.grid().box_of(view.cells_in_sight()),
                 [&](const MoverRange& range) { draw_path(canvas, view, range); });
}

void draw_groups(Canvas& canvas, const GridView& view, std::optional<Cell> focus) {
    if (focus) draw_threads(canvas, view, *focus);
    const CellRange sight = view.cells_in_sight();
    for (const Cell cell : view.picture().grouped) {
        if (!sight.contains(cell)) continue;
        draw_group_badge(canvas, view.level().stage().group_at(cell), view.box_of(cell).corner() + Vec2f{2, 2},
                         std::clamp(view.tile_size() / 56, 0.4F, 1.0F));
    }
}

void draw_group_badge(Canvas& canvas, Group group, Vec2f centre, float scale) {
    canvas.draw({Art::group_badge, static_cast<int>(group)}, centre, {.scale = scale});
}

}  // namespace inkhop
