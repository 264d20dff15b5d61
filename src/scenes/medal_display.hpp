#pragma once

#include <optional>
#include <string>

#include "inkhop/store/medals.hpp"
#include "inkhop/view/drawing/canvas.hpp"

namespace inkhop {

inline constexpr float medal_row_height = 52;

std::optional<Art> art_of(Medal medal);

/// Those words, and then others like "silver at 0:21.50" if there is a medal left to win.
std::string with_next_medal(const std::string& words, const std::optional<MedalTimes>& times, Medal held);

/// The three with their times, in no more than that width. Those above `held` are faint.
void draw_medal_row(Canvas& canvas, Vec2f centre, float width, const MedalTimes& times, Medal held);

}  // namespace inkhop
