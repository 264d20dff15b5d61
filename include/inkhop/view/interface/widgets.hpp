#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "inkhop/core/function_ref.hpp"
#include "inkhop/view/drawing/canvas.hpp"
#include "inkhop/view/drawing/colours.hpp"

// The furniture that screens are made of. Positions are in screen units.

namespace inkhop {

/// Few sizes, because each takes its own room in the atlas.
namespace text_size {
inline constexpr int tiny = 16;
inline constexpr int small = 20;
inline constexpr int body = 28;
inline constexpr int heading = 44;
}  // namespace text_size

/// One line, centred on its position's height.
constexpr TextStyle line_style(int size, Align align = Align::left, Colour colour = colours::ink) {
    return {.size = size, .colour = colour, .align = align, .anchor = Anchor::middle, .max_lines = 1};
}

/// Of that size in the middle of the screen, but no wider than fits.
Boxf centred_box(Vec2f screen, Vec2f size);

/// A sheet of paper, taped on at its top corners.
void draw_card(Canvas& canvas, const Boxf& box);

/// Words on a stroke of highlighter.
void draw_heading(Canvas& canvas, std::string_view words, Vec2f centre, float max_width, Colour crayon);

/// A slip of paper that fits its words, hanging from `top_centre`. Returns where it is.
Boxf draw_slip(Canvas& canvas, std::string_view words, Vec2f top_centre, float opacity = 1,
               int size = text_size::small);

/// Pales what is behind a card.
void draw_veil(Canvas& canvas);

/// `count` big stars in a row, of which those that `is_won` accepts are filled in.
void draw_big_stars(Canvas& canvas, Vec2f centre, float scale, int count, FunctionRef<bool(int)> is_won);

/// A key or button, and what it does.
struct Prompt {
    std::string key;
    std::string_view does;
};

/// Along the bottom of the screen, ending at its right. Those with no key are left out, and so are the first ones if
/// there is no room for them.
void draw_prompts(Canvas& canvas, std::span<const Prompt> prompts);
/// Which of them draw_prompts puts at that point.
std::optional<std::size_t> prompt_at(const Canvas& canvas, std::span<const Prompt> prompts, Vec2f point);

/// Like "1 flap" and "3 flaps".
std::string count_text(std::ptrdiff_t count, std::string_view noun);
/// Like "1:02.50".
std::string time_text(int ticks);

}  // namespace inkhop
