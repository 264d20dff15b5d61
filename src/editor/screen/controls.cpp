#include "screen/controls.hpp"

#include <algorithm>

#include "inkhop/editor/screen/layout.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {

void draw_small_slider(Canvas& canvas, const Boxf& track, float share) {
    const Vec2f knob{track.left + track.width() * share, track.centre().y};
    canvas.draw_panel(Art::track, {track.left - 8, knob.y - 7, track.right + 8, knob.y + 7});
    canvas.draw_panel(Art::track, {track.left - 8, knob.y - 7, knob.x + 8, knob.y + 7}, colours::teal);
    canvas.draw(Art::knob, knob, {.scale = 0.8F});
}

float share_along(const Boxf& track, Vec2f point) {
    return std::clamp((point.x - track.left) / std::max(track.width(), 1.0F), 0.0F, 1.0F);
}

void draw_small_button(Canvas& canvas, const Boxf& box, std::string_view label, Colour tint, Colour ink) {
    canvas.draw_panel(Art::keycap, box, tint);
    TextStyle style = line_style(caption_size, Align::centre, ink);
    style.scale = std::min(1.0F, (box.width() - 10) / std::max(canvas.measure(label, style).x, 1.0F));
    canvas.text(label, box.centre() - Vec2f{0, 2}, style);
}

}  // namespace inkhop
