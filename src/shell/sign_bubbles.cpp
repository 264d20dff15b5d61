#include "inkhop/shell/sign_bubbles.hpp"

#include <algorithm>
#include <utility>

#include "inkhop/shell/live_input.hpp"
#include "inkhop/view/interface/hud.hpp"
#include "inkhop/view/world/level_view.hpp"

namespace inkhop {
namespace {

constexpr int bubble_fade_ticks = 6;
// Time to notice it, and then fifteen characters a second.
constexpr int noticing_ticks = 40;
constexpr int ticks_a_character = 4;

/// Over the sign, or at the edge of the screen once that has been left behind.
Vec2f tip_over(Cell sign, const Camera& camera, const Level& level) {
    const Boxf box = camera.to_screen(to_pixels(level.stage().grid().box_of(sign)));
    return {box.centre().x, std::clamp(box.top - box.height() / 4, 0.0F, Canvas::height - 40)};
}

}  // namespace

int SignBubbles::ticks_to_read(std::string_view text) {
    const auto begins_a_character = [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0) != 0x80; };
    return noticing_ticks +
           ticks_a_character * static_cast<int>(std::count_if(text.begin(), text.end(), begins_a_character));
}

void SignBubbles::advance(const Level& level, const Events& events, const Controls& controls) {
    for (Bubble& bubble : bubbles_) {
        ++bubble.age;
        if (--bubble.ticks_left <= 0 || events.has(EventKind::restarted) || level.won()) bubble.sign.reset();
    }
    const std::string_view text = sign_text_in_reach(level);
    if (text.empty() || level.won()) return;
    Bubble& latest = bubbles_.front();
    const std::optional<Cell> sign = level.sign_in_reach();
    if (latest.sign != sign && (latest.sign || bubbles_.back().sign == sign)) std::swap(latest, bubbles_.back());
    if (std::exchange(latest.sign, sign) != sign) latest.age = 0;
    fill_in_buttons(text, controls, latest.text);
    latest.ticks_left = std::max(ticks_to_read(latest.text) - latest.age, 1) + bubble_fade_ticks;
}

void SignBubbles::draw(Canvas& canvas, const Camera& camera, const Level& level, float alpha) const {
    std::optional<Boxf> taken;
    for (const Bubble& bubble : bubbles_) {
        if (!bubble.sign) continue;
        const float opacity =
            std::min(static_cast<float>(bubble.age) + alpha, static_cast<float>(bubble.ticks_left)) / bubble_fade_ticks;
        Vec2f tip = tip_over(*bubble.sign, camera, level);
        // The earlier bubble makes way for the later: above it if there is room, or else below.
        if (taken && bubble_box(canvas, bubble.text, tip).overlaps(*taken)) tip.y = taken->top;
        if (taken && bubble_box(canvas, bubble.text, tip).overlaps(*taken))
            tip.y = taken->bottom + bubble_box(canvas, bubble.text, tip).height() + 20;
        draw_bubble(canvas, bubble.text, tip, opacity);
        taken = bubble_box(canvas, bubble.text, tip);
    }
}

bool SignBubbles::is_showing(std::string_view text) const {
    return std::any_of(bubbles_.begin(), bubbles_.end(),
                       [&](const Bubble& bubble) { return bubble.sign && bubble.text == text; });
}

}  // namespace inkhop
