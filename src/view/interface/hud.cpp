#include "inkhop/view/interface/hud.hpp"

#include <cmath>

#include "drawing/brush.hpp"
#include "drawing/short_text.hpp"
#include "world/things.hpp"

namespace inkhop {
namespace {

constexpr float hud_margin = 16;
constexpr float hud_top = 12;
constexpr float hud_middle = (hud_top + hud_bottom - 4) / 2 - 2;
constexpr float icon_width = 38;
constexpr float card_padding = 16;
constexpr int hud_text_size = 27;
/// Digits all get this width, so that a running clock does not make its card twitch.
constexpr float digit_width = 15.5F;
constexpr std::size_t most_big_stars_shown = 5;
constexpr int hurry_seconds = 10;

struct BubbleShape {
    int text_size;
    float width;
    int most_lines;
};

/// The first that holds the text is used.
constexpr auto bubble_shapes = std::to_array<BubbleShape>({{25, 440, 5}, {25, 720, 7}, {20, 860, 8}, {20, 1200, 8}});
constexpr Vec2f bubble_padding{22, 15};
/// The prompts are below this.
constexpr float bubble_floor = Canvas::height - 56;
constexpr float bubble_tail_height = 15;
/// From the bottom of the bubble's drawing, shadow and all, up to its outline.
constexpr float bubble_shadow = 5.5F;

constexpr Colour wipe_ink = Colour::rgb(0x2232a0);

/// An icon, a number, or both.
struct Readout {
    std::optional<ArtFrame> icon;
    ShortText text{""};
    Colour colour = colours::ink;

    float width() const {
        const std::string_view characters = text;
        return (icon ? icon_width : 0) + (characters.empty() ? 0 : characters.size() * digit_width + 12);
    }
};

/// A slip of paper taped to the top of the screen.
class Slip {
public:
    void add(const Readout& readout) { readouts_[count_++] = readout; }

    void draw(Canvas& canvas, Align side) const {
        if (count_ == 0) return;
        float width = 2 * card_padding;
        for (const Readout& readout : std::span(readouts_).first(count_)) width += readout.width();
        const float left = side == Align::left ? hud_margin : canvas.size().x - hud_margin - width;
        canvas.draw_panel(Art::card, {left, hud_top, left + width, hud_bottom - 4});
        canvas.draw(Art::tape, {side == Align::left ? left + 6 : left + width - 8, hud_top + 5},
                    {.scale = 0.56F, .rotation = side == Align::left ? -0.6F : 0.6F});

        float x = left + card_padding;
        for (const Readout& readout : std::span(readouts_).first(count_)) {
            if (readout.icon)
                canvas.draw_within(*readout.icon, {x, hud_middle - 18, x + icon_width - 2, hud_middle + 18});
            canvas.text(readout.text, {x + (readout.icon ? icon_width : 0) + 4, hud_middle + 1},
                        {.size = hud_text_size, .colour = readout.colour, .anchor = Anchor::middle});
            x += readout.width();
        }
    }

private:
    std::array<Readout, most_big_stars_shown + 1 + group_count> readouts_{};
    std::size_t count_ = 0;
};

Slip collected_slip(const Level& level) {
    const Stage& stage = level.stage();
    const std::vector<Cell>& big = stage.big_stars();
    const auto big_taken = std::count_if(big.begin(), big.end(), [&](Cell cell) { return level.is_taken(cell); });
    Slip slip;
    if (!stage.stars().empty()) {
        slip.add({level.rules().is_kit() ? ArtFrame(Art::gem, gem_frame(tile_info('2'))) : ArtFrame(Art::star),
                  ShortText("{}/{}", level.state().stars, stage.stars().size())});
    }
    if (big.size() > most_big_stars_shown) {
        slip.add({Art::big_star, ShortText("{}/{}", big_taken, big.size())});
    } else {
        for (const Cell cell : big) slip.add({level.is_taken(cell) ? Art::big_star : Art::big_star_empty});
    }
    for (int group = 0; group < group_count; ++group) {
        const int keys = level.state().keys[static_cast<Group>(group)];
        if (keys > 0) slip.add({ArtFrame(Art::key, 0, group), ShortText("{}", keys)});
    }
    return slip;
}

Slip score_slip(const Level& level, HudOptions options, Colour ink) {
    const LevelState& state = level.state();
    Slip slip;
    if (state.deaths > 0) slip.add({Art::blot, ShortText("{}", state.deaths)});
    if (level.rules().time_limit_ticks > 0) {
        const int left = (state.time_left_ticks + ticks_per_second - 1) / ticks_per_second;
        slip.add({Art::hourglass, ShortText("{}:{:02}", left / 60, left % 60),
                  left <= hurry_seconds ? colours::red : colours::ink});
    }
    if (options.timer) {
        const int tenths = state.tick / (ticks_per_second / 10);
        slip.add({Art::clock, ShortText("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)});
    }
    slip.add({std::nullopt, ShortText("{:05}", state.score), ink});
    return slip;
}

TextStyle bubble_style_for(const Canvas& canvas, std::string_view text) {
    TextStyle style{.align = Align::centre, .anchor = Anchor::middle};
    for (const BubbleShape& shape : bubble_shapes) {
        style.size = shape.text_size;
        style.max_width = std::min(shape.width, canvas.size().x - 2 * (hud_margin + bubble_padding.x));
        if (canvas.measure(text, style).y < canvas.measure("", style).y * (shape.most_lines + 0.5F)) return style;
    }
    const float room = bubble_floor - hud_bottom - 2 * bubble_padding.y;
    style.max_lines = static_cast<int>(room / Font::line_height(style.size));
    return style;
}

}  // namespace

void draw_hud(Canvas& canvas, const Level& level, HudOptions options) {
    collected_slip(level).draw(canvas, Align::left);
    score_slip(level, options, canvas.ink()).draw(canvas, Align::right);
}

Boxf bubble_box(const Canvas& canvas, std::string_view text, Vec2f tip) {
    const Vec2f size = canvas.measure(text, bubble_style_for(canvas, text)) + bubble_padding * 2;
    const float left = std::max(hud_margin, std::min(tip.x - size.x / 2, canvas.size().x - hud_margin - size.x));
    const float top_if_above = tip.y - bubble_tail_height - size.y;
    const float top_if_below = tip.y + 1.6F * tile_units;
    const float lowest_top = bubble_floor - size.y;
    // With no room above the sign, the bubble goes below it rather than over the hero.
    const bool above = top_if_above >= hud_bottom || hud_bottom - top_if_above < top_if_below - lowest_top;
    const float top = above ? std::max(top_if_above, hud_bottom) : std::min(top_if_below, lowest_top);
    return Boxf::at({left, top}, size);
}

void draw_bubble(Canvas& canvas, std::string_view text, Vec2f tip, float opacity) {
    TextStyle style = bubble_style_for(canvas, text);
    style.colour = colours::ink.faded(opacity);
    const Boxf box = bubble_box(canvas, text, tip);
    const bool above = box.centre().y < tip.y;
    const Colour tint = colours::white.faded(opacity);
    canvas.draw_panel(Art::bubble, box, tint);
    const float tail_x = std::max(box.left + 30, std::min(tip.x, box.right - 32));
    canvas.draw(Art::bubble_tail, {tail_x, above ? box.bottom - bubble_shadow : box.top + 2.5F},
                {.rotation = above ? 0 : 2 * quarter_turn, .tint = tint});
    canvas.text(text, box.centre() - Vec2f{1, 2}, style);
}

void draw_wipe(Canvas& canvas, float progress, Motion motion) {
    if (progress <= 0 || progress >= 2) return;
    const Boxf screen = canvas.bounds();
    if (motion == Motion::reduced) return canvas.fill(screen, wipe_ink.faded(1 - std::abs(progress - 1)));

    const Picture& front = canvas.art().picture(Art::wipe);
    const Vec2f size = snapped(front.extent.size() * canvas.pixels_per_unit());
    const Vec2f pixels = canvas.pixels().as<float>();
    const bool draining = progress > 1;
    const float edge = std::round((pixels.x + size.x) * (draining ? progress - 1 : progress)) - (draining ? 0 : size.x);
    const Boxf sheet = draining ? Boxf{edge, 0, pixels.x, pixels.y} : Boxf{0, 0, edge, pixels.y};
    if (!sheet.empty()) canvas.batch().draw(canvas.white(), sheet, wipe_ink);
    for (int row = 0; size.y > 0 && row * size.y < pixels.y; ++row) {
        canvas.batch().draw(front.sprite, Boxf::at({draining ? edge - size.x : edge, row * size.y}, size), wipe_ink,
                            draining ? Flip::horizontal : Flip::none);
    }
}

}  // namespace inkhop
