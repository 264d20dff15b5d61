#include "inkhop/view/interface/hero_marks.hpp"

#include <algorithm>
#include <cmath>

#include "drawing/brush.hpp"
#include "inkhop/view/interface/hud.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

constexpr float marker_radius = 34;
constexpr float pin_radius = 26;
constexpr float restart_ring_radius = 46;
constexpr float ring_pieces = 48;

/// Clockwise from the top, for that share of a turn.
void draw_ring_arc(Canvas& canvas, Vec2f centre, float share, float thickness, Colour colour) {
    const auto point = [&](float piece) {
        const float angle = piece / ring_pieces * 4 * quarter_turn;
        return centre + Vec2f{std::sin(angle), -std::cos(angle)} * restart_ring_radius;
    };
    const float end = share * ring_pieces;
    // The pieces overlap, or there would be gaps along the outer edge.
    for (int piece = 0; piece < end; ++piece)
        canvas.line(point(piece), point(std::min(piece + 1.4F, end)), thickness, colour);
}

float kept_from_edges(float place, float length, float margin) {
    return std::max(margin, std::min(place, length - margin));
}

}  // namespace

void draw_hero_marker(Canvas& canvas, const Boxf& hero, ArtFrame likeness, bool mirrored) {
    if (hero.centre().y >= 0) return;
    const Vec2f centre{kept_from_edges(hero.centre().x, canvas.size().x, marker_radius + 4),
                       hud_bottom + marker_radius + 20};
    const Boxf badge = Boxf::at(centre, {}).grown(marker_radius, marker_radius);
    canvas.draw_panel(Art::bubble, badge);
    canvas.draw(Art::bubble_tail, {centre.x, badge.top + 2.5F}, {.rotation = 2 * quarter_turn});
    canvas.draw_within(likeness, badge.grown(-7, -7).moved({-1, -2}), colours::white, mirrored);
}

void draw_pin(Canvas& canvas, Vec2f spot, ArtFrame likeness, Colour colour) {
    const Boxf badge = Boxf::at(spot - Vec2f{0, pin_radius + 13}, {}).grown(pin_radius, pin_radius);
    canvas.draw_panel(Art::bubble, badge, colour);
    canvas.draw(Art::bubble_tail, {spot.x, badge.bottom - 5.5F}, {.tint = colour});
    canvas.draw_within(likeness, badge.grown(-7, -7).moved({-1, -2}), {.r = 255, .g = 255, .b = 255, .a = colour.a});
}

void draw_restart_ring(Canvas& canvas, const Boxf& hero, float progress) {
    const Vec2f centre{
        kept_from_edges(hero.centre().x, canvas.size().x, restart_ring_radius + 50),
        std::clamp(hero.centre().y, hud_bottom + restart_ring_radius + 40, Canvas::height - restart_ring_radius - 10)};
    draw_ring_arc(canvas, centre, 1, 14, colours::ink);
    draw_ring_arc(canvas, centre, 1, 10, colours::paper);
    draw_ring_arc(canvas, centre, progress, 10, colours::red);
    TextStyle style = line_style(text_size::small, Align::centre);
    style.outline = 3;
    style.outline_colour = colours::paper;
    canvas.text("Hold to start again", centre - Vec2f{0, restart_ring_radius + 24}, style);
}

}  // namespace inkhop
