#include "inkhop/view/world/overlays.hpp"

#include <cmath>
#include <utility>

#include "drawing/brush.hpp"
#include "drawing/short_text.hpp"
#include "inkhop/view/interface/hud.hpp"

namespace inkhop {
namespace {

constexpr Colour passed_colour = Colour::rgb(0x8a3cf0).faded(0.27F);
constexpr Colour stood_colour = Colour::rgb(0x7a24f0);
constexpr Colour route_colour = Colour::rgb(0xe0189c);
/// World pixels. No rule set moves the hero this far between two points of a trail.
constexpr float longest_trail_step = 150;
constexpr float dash_units = 14;
constexpr TextStyle debug_style{.size = 19, .colour = colours::ink};

/// What makes a mark the right size beside a tile, in screen units to a unit of art.
float mark_scale(const Camera& camera, float tile_px) {
    return camera.zoom * tile_px / tile_units;
}

void draw_press(Canvas& canvas, Vec2f at, float scale, const ReachPicture::Press& press) {
    if (!canvas.bounds().contains(at)) return;
    const float half = std::max(8 * scale, 3.0F);
    const Boxf mark = {at.x - half, at.y - half, at.x + half, at.y + half};
    canvas.fill(mark, press.colour);
    canvas.outline(mark, half / 4, colours::ink);
    if (press.slack_ticks == 0) return;
    constexpr TextStyle style = {.size = 22, .colour = colours::ink, .align = Align::centre, .anchor = Anchor::middle};
    canvas.text(ShortText("{}", press.slack_ticks), {at.x, mark.top - 14}, style);
}

void draw_debug_boxes(Canvas& canvas, const Camera& camera, const Level& level) {
    const auto outline = [&](const Boxi& box, Colour colour) {
        canvas.outline(camera.to_screen(to_pixels(box)), 1.5F, colour);
    };
    const Boxf view = camera.visible();
    const Boxi area{to_fixed(view.left), to_fixed(view.top), to_fixed(view.right), to_fixed(view.bottom)};
    level.visit_movers(area,
                       [&](const Mover& mover) { outline(mover.box, mover.is_deck() ? colours::teal : colours::red); });
    if (level.player().on_ground()) {
        const Grid& grid = level.stage().grid();
        const CellRange feet = feet_of(grid, level.hero_box());
        for (const Cell foot : {feet.first, feet.last}) outline(grid.box_of(foot), colours::highlighter);
    }
    outline(level.hero_box(), route_colour);
}

}  // namespace

void draw_reach(Canvas& canvas, const Camera& camera, const Grid& grid, const ReachPicture& reach) {
    const float scale = mark_scale(camera, to_pixels(grid.tile.y));
    const auto visit_shown = [&](const std::vector<Cell>& cells, const auto& visitor) {
        for (const Cell cell : cells) {
            const Boxf world = to_pixels(grid.box_of(cell));
            const Vec2f corner = camera.to_screen(world.corner());
            const Vec2f opposite = camera.to_screen(Vec2f{world.right, world.bottom});
            const Boxf box{corner.x, corner.y, opposite.x, opposite.y};
            if (box.overlaps(canvas.bounds())) visitor(box);
        }
    };
    const float pixels = canvas.pixels_per_unit();
    const Brush brush(canvas, scale * pixels);
    visit_shown(reach.passed, [&](const Boxf& box) {
        const Boxf cell{box.left * pixels, box.top * pixels, box.right * pixels, box.bottom * pixels};
        brush.fit(Art::hatching, snapped(cell), Brush::everything, passed_colour);
    });
    visit_shown(reach.stood_on, [&](const Boxf& box) {
        canvas.fill({box.left, box.top - 4 * scale, box.right, box.top + 4 * scale}, stood_colour);
    });
    visit_shown(reach.stranded, [&](const Boxf& box) { canvas.fill(box, colours::red.faded(0.4F)); });
    draw_trail(canvas, camera, reach.route, route_colour);
    for (const ReachPicture::Press& press : reach.presses)
        draw_press(canvas, camera.to_screen(press.feet), scale, press);
    visit_shown(reach.points_of_no_return, [&](const Boxf& box) {
        canvas.outline(box, 4 * scale, colours::red);
        canvas.draw(Art::cross, box.centre(), {.scale = scale});
    });
    visit_shown(reach.unreached, [&](const Boxf& box) {
        canvas.outline(box.grown(2 * scale, 2 * scale), 3 * scale, colours::red);
        canvas.draw(Art::cross, {box.right, box.top}, {.scale = 0.8F * scale});
    });
}

void draw_trail(Canvas& canvas, const Camera& camera, std::span<const Vec2f> points, Colour colour) {
    const float thickness = std::max(4 * camera.zoom, 2 / canvas.pixels_per_unit());
    const Boxf view = camera.visible().grown(longest_trail_step, longest_trail_step);
    float along = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec2f step = points[i] - points[i - 1];
        const float length = std::hypot(step.x, step.y);
        if (length > longest_trail_step) continue;
        const float start = std::exchange(along, along + length);
        if (length == 0 || !view.contains(points[i])) continue;
        const auto at = [&](float distance) {
            return camera.to_screen(points[i - 1] + step * ((distance - start) / length));
        };
        for (auto dash = static_cast<int>(start / dash_units); dash * dash_units < along; ++dash) {
            const float from = std::max(start, dash * dash_units);
            const float to = std::min(along, (dash + 0.7F) * dash_units);
            if (from < to) canvas.line(at(from), at(to), thickness, colour);
        }
    }
}

void draw_debug(Canvas& canvas, const Camera& camera, const Level& level, Seconds frame_time) {
    draw_debug_boxes(canvas, camera, level);
    const Player& player = level.player();
    const Vec2f position = to_pixels(player.position());
    const std::array lines{
        ShortText("tick {}", level.state().tick),
        ShortText("position {:.2f}, {:.2f}", position.x, position.y),
        ShortText("velocity {:.1f}, {:.1f}", player.velocity().x, player.velocity().y),
        ShortText("ground {}", player.on_ground() ? "yes" : "no"),
        ShortText("coyote {}   buffer {}", player.coyote_ticks(), player.buffer_ticks()),
        ShortText("frame {:.1f} ms", frame_time.count() * 1000),
        ShortText("{} sprites   {} draw calls", canvas.sprite_count(), canvas.draw_calls()),
    };
    const float line_height = Font::line_height(debug_style.size);
    const Boxf card = Boxf::at({16, hud_bottom + 4}, {300, lines.size() * line_height + 30});
    canvas.draw_panel(Art::card, card, colours::white.faded(0.9F));
    Vec2f corner = card.corner() + Vec2f{16, 13};
    for (const ShortText& line : lines) {
        canvas.text(line, corner, debug_style);
        corner.y += line_height;
    }
}

}  // namespace inkhop
