#include "medal_display.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {

std::optional<Art> art_of(Medal medal) {
    switch (medal) {
        case Medal::bronze: return Art::medal_bronze;
        case Medal::silver: return Art::medal_silver;
        case Medal::gold: return Art::medal;
        case Medal::none: break;
    }
    return std::nullopt;
}

std::string with_next_medal(const std::string& words, const std::optional<MedalTimes>& times, Medal held) {
    if (!times || held == Medal::gold) return words;
    const Medal next = all_medals[static_cast<std::size_t>(held)];
    return fmt::format("{}   ·   {} at {}", words, name_of(next), time_text(times->ticks_for(next)));
}

void draw_medal_row(Canvas& canvas, Vec2f centre, float width, const MedalTimes& times, Medal held) {
    const float spacing = std::min(width / 3, 150.0F);
    Vec2f at = centre - Vec2f{spacing + 36, 0};
    for (const Medal medal : all_medals) {
        const bool won = medal <= held;
        canvas.draw(*art_of(medal), at,
                    {.scale = won ? 1.05F : 0.85F,
                     .rotation = won ? -0.14F : 0,
                     .tint = colours::white.faded(won ? 1 : 0.35F)});
        canvas.text(time_text(times.ticks_for(medal)), at + Vec2f{21, -2},
                    line_style(text_size::small, Align::left, won ? canvas.ink() : colours::ink));
        at.x += spacing;
    }
}

}  // namespace inkhop
