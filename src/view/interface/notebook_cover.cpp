#include "inkhop/view/interface/notebook_cover.hpp"

#include <array>

#include "inkhop/core/hash.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

constexpr std::array cover_colours = {colours::blue,   colours::green, colours::orange, colours::red,
                                      colours::yellow, colours::pink,  colours::teal};
constexpr std::array cover_stickers = {Art::hero_jump, Art::walker, Art::flyer, Art::big_star, Art::key, Art::bottle};
// From the notebook's foot.
constexpr Boxf cover_label = {-55, -215, 75, -119};
constexpr Vec2f sticker_centre = {10, -60};

void write_on_label(Canvas& canvas, Vec2f foot, std::string_view name, std::string_view byline) {
    Boxf room = cover_label.moved(foot);
    if (!byline.empty()) {
        room.bottom -= 26;
        canvas.text_in(byline, {room.left, room.bottom - 2, room.right, room.bottom + 26},
                       line_style(text_size::small, Align::centre, colours::pencil));
    }
    TextStyle style = {
        .size = text_size::body, .colour = colours::ink, .align = Align::centre, .anchor = Anchor::middle};
    if (canvas.measure(name, style).x > room.width()) style.size = text_size::small;
    canvas.text_in(name, room, style);
}

}  // namespace

void draw_cover(Canvas& canvas, Vec2f foot, std::string_view name, std::string_view byline) {
    Hasher hasher;
    hasher.add(name);
    const std::uint64_t pick = hasher.value() >> 8;
    canvas.draw(Art::notebook_pages, foot);
    canvas.draw(Art::notebook_cover, foot, {.tint = cover_colours[pick % cover_colours.size()]});
    canvas.draw(Art::notebook_label, foot);
    canvas.draw(Art::node, foot + sticker_centre, {.scale = 1.1F});
    canvas.draw_within(cover_stickers[pick % cover_stickers.size()], Boxf::at(foot + sticker_centre, {}).grown(26, 26));
    write_on_label(canvas, foot, name, byline);
}

void draw_blank_cover(Canvas& canvas, Vec2f foot, std::string_view words) {
    canvas.draw(Art::notebook_cover, foot, {.tint = colours::paper});
    canvas.draw(Art::notebook_label, foot);
    canvas.draw(Art::pointer, foot + sticker_centre, {.scale = 1.8F, .rotation = 2.3F});
    write_on_label(canvas, foot, words, "");
}

void draw_plank(Canvas& canvas, float top) {
    constexpr int length = 240;
    const int pieces = static_cast<int>(canvas.size().x) / length / 2 + 1;
    // Each overlaps the next by a hair, so that no seam shows at any scale.
    for (int piece = -pieces; piece <= pieces; ++piece)
        canvas.draw(Art::plank, {canvas.size().x / 2 + static_cast<float>(piece * (length - 1)), top});
}

}  // namespace inkhop
