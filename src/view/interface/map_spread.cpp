#include "inkhop/view/interface/map_spread.hpp"

#include <algorithm>

#include "drawing/brush.hpp"
#include "inkhop/view/interface/page.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

constexpr float widest_book = 1240;
constexpr float narrowest_two_pages = 860;
constexpr float narrowest_three_columns = 620;
constexpr float tab_room = 44;
constexpr float gutter = 34;
constexpr float ruling_gap = 29;
constexpr float totals_height = 40;
constexpr float details_height = 62;
/// Under a picture: its name, and then its stars and time.
constexpr float caption_height = 56;
constexpr int tiny_text = 16;
constexpr Colour cover_cloth = Colour::rgb(0xb8433f);
constexpr Colour pages_below = Colour::rgb(0xe9dfc6);

/// Text that fits a place of that width.
int slot_text_size(const Boxf& box) {
    return box.width() < 220 ? tiny_text : text_size::small;
}

void draw_slot_caption(Canvas& canvas, const Boxf& box, const MapSlot& slot) {
    const bool shut = slot.state == SlotState::locked;
    TextStyle style = line_style(slot_text_size(box), Align::centre, shut ? colours::pencil : colours::ink);
    style.max_width = box.width() - 8;
    canvas.text(std::to_string(slot.number) + ". " + slot.name, {box.centre().x, box.top + 18}, style);
    if (shut || slot.state == SlotState::broken) return;

    style.colour = slot.time_is_stale ? colours::pencil : colours::hero;
    const float scale = box.width() < 220 || slot.big_stars > 4 ? 0.32F : 0.46F;
    const float stars_width = static_cast<float>(std::min(slot.big_stars, 7)) * 56 * scale;
    const float time_width = slot.time.empty() ? 0 : canvas.measure(slot.time, style).x + 14;
    const Vec2f left{box.centre().x - (stars_width + time_width) / 2, box.top + 44};
    draw_big_stars(canvas, left + Vec2f{stars_width / 2, 0}, scale, slot.big_stars,
                   [&](int star) { return slot.big_stars_won.contains(star); });
    canvas.text(slot.time, left + Vec2f{stars_width + time_width / 2, 1}, style);
}

void draw_slot_lock(Canvas& canvas, const Boxf& picture, int stars_needed) {
    canvas.fill(picture, colours::paper.faded(0.42F));
    if (stars_needed == 0) return canvas.draw(Art::padlock, {picture.right - 6, picture.bottom - 14}, {.scale = 0.85F});
    const std::string count = std::to_string(stars_needed);
    const float half = canvas.measure(count, line_style(text_size::body)).x / 2 + 54;
    const Boxf label = Boxf::at(picture.centre(), {}).grown(half, 28);
    canvas.draw_panel(Art::bubble, label);
    canvas.draw(Art::padlock, {label.left + 30, label.centre().y - 2}, {.scale = 0.8F});
    canvas.text(count, label.centre() - Vec2f{0, 1}, line_style(text_size::body, Align::centre));
    canvas.draw(Art::big_star, {label.right - 32, label.centre().y - 2}, {.scale = 0.56F});
}

void draw_ruled_page(Canvas& canvas, const Boxf& page) {
    canvas.fill(page, colours::paper);
    for (int line = 2; page.top + line * ruling_gap < page.bottom - 8; ++line) {
        const float y = page.top + line * ruling_gap;
        canvas.fill({page.left, y, page.right, y + 1}, colours::blue.faded(0.16F));
    }
    canvas.outline(page.grown(1, 1), 2, colours::ink);
}

}  // namespace

SpreadLayout::SpreadLayout(Vec2f screen, std::size_t levels) : two_pages_(screen.x >= narrowest_two_pages) {
    const float side = two_pages_ ? 34 : 22;
    const float width = std::clamp(screen.x - side - tab_room - 6, 100.0F, widest_book);
    book_ = Boxf::at({std::max(side, (screen.x - width) / 2 - 10), 24}, {width, Canvas::height - 94});
    if (two_pages_) {
        columns_ = levels > 3 ? 4 : 2;
    } else {
        columns_ = levels < 2 ? 1 : (screen.x >= narrowest_three_columns && levels > 3 ? 3 : 2);
    }
    rows_ = (levels + columns_) / columns_;
}

Boxf SpreadLayout::writing_room(std::size_t page) const {
    const Boxf all = book_.grown(-14, -10);
    if (!two_pages_) return {all.left + 10, all.top, all.right + 8, all.bottom};
    const float middle = book_.centre().x;
    return page == 0 ? Boxf{all.left, all.top, middle - gutter, all.bottom}
                     : Boxf{middle + gutter, all.top, all.right, all.bottom};
}

Boxf SpreadLayout::place(std::size_t index) const {
    const std::size_t across = two_pages_ ? columns_ / 2 : columns_;
    const std::size_t column = index % columns_;
    const std::size_t row = index / columns_;
    Boxf room = writing_room(column / across);
    room.bottom -= details_height + (two_pages_ ? 4 : totals_height);
    const Vec2f size{room.width() / static_cast<float>(across), room.height() / static_cast<float>(rows_)};
    return Boxf::at(
        room.corner() + Vec2f{size.x * static_cast<float>(column % across), size.y * static_cast<float>(row)}, size);
}

Boxf SpreadLayout::picture_room(std::size_t level) const {
    const Boxf box = slot(level);
    const float above = std::clamp(box.height() * 0.2F - 16, 8.0F, 38.0F);  // where the hero stands
    const float side = std::min(box.width() * 0.055F, 16.0F);
    const float bottom = box.bottom - caption_height - 4;
    return {box.left + side, std::max(box.top + above, bottom - box.width() * 0.75F), box.right - side, bottom};
}

Boxf SpreadLayout::totals() const {
    const Boxf room = writing_room(0);
    return {room.left, room.bottom - (two_pages_ ? details_height - 8 : totals_height), room.right, room.bottom};
}

Boxf SpreadLayout::details() const {
    const Boxf room = writing_room(1);
    const float bottom = room.bottom - (two_pages_ ? -4 : totals_height - 6);
    return {room.left, bottom - details_height, room.right, bottom};
}

Boxf SpreadLayout::tab(std::size_t index) const {
    return Boxf::at({book_.right, book_.top + 22 + 64 * static_cast<float>(index)}, {tab_room, 60});
}

void draw_notebook_cover(Canvas& canvas, const SpreadLayout& layout) {
    draw_desk(canvas);
    canvas.batch().set_filter(Filter::nearest);  // plain colour, which smoothing would only make dear
    canvas.draw_panel(Art::bubble, layout.book().grown(20, 16).moved({2, 4}), cover_cloth);
    canvas.batch().set_filter(std::nullopt);
}

void draw_map_tab(Canvas& canvas, const Boxf& box, std::size_t number, Colour crayon, bool current) {
    const float right = box.right - (current ? 0 : 9);
    canvas.draw_panel(Art::bubble, {box.left - 30, box.top, right + 4, box.bottom},
                      lerp(crayon, colours::paper, current ? 0.15F : 0.55F));
    canvas.text(std::to_string(number), {(box.left + right) / 2 + 1, box.centre().y - 2},
                line_style(number > 99 ? tiny_text : text_size::small, Align::centre));
}

void draw_notebook_pages(Canvas& canvas, const SpreadLayout& layout) {
    const Boxf& book = layout.book();
    for (const float depth : {6.0F, 3.0F}) {
        const Boxf below{book.left - depth, book.top + depth, book.right + depth, book.bottom + depth};
        canvas.outline(below, 4, pages_below);
        canvas.outline(below, 1, colours::ink.faded(0.6F));
    }
    const float spine = layout.has_two_pages() ? book.centre().x : book.left - 6;
    if (layout.has_two_pages()) {
        canvas.fill({spine - 4, book.top, spine + 4, book.bottom + 6}, lerp(cover_cloth, colours::ink, 0.5F));
        draw_ruled_page(canvas, {book.left, book.top, spine - 4, book.bottom});
    }
    draw_ruled_page(canvas, {std::max(spine + 4, book.left), book.top, book.right, book.bottom});
    constexpr int rings = 17;
    for (int ring = 0; ring < rings; ++ring)
        canvas.draw(Art::wire, {spine, book.top + book.height() * (static_cast<float>(ring) + 0.5F) / rings});
}

void draw_spread_heading(Canvas& canvas, const Boxf& box, const SpreadHeading& heading) {
    const float apart = std::min(box.height() / 3.2F, 50.0F);
    const Vec2f middle = box.centre() - Vec2f{0, box.height() > 200 ? 10.0F : 0.0F};
    TextStyle style = line_style(slot_text_size(box), Align::centre, colours::pencil);
    style.max_width = box.width() - 16;
    canvas.text(heading.above, middle - Vec2f{0, apart}, style);
    draw_heading(canvas, heading.name, middle, box.width() - 24, heading.crayon);
    style.colour = colours::hero;
    style.anchor = Anchor::top;
    canvas.text_in(heading.below, {box.left + 8, middle.y + apart - 10, box.right - 8, box.bottom + 8},
                   {.size = style.size, .colour = colours::hero, .align = Align::centre});
}

Boxf sketch_box(const Canvas& canvas, const Boxf& room, const Texture* sketch) {
    if (sketch == nullptr) return room;
    const float pixels = canvas.pixels_per_unit();
    const Vec2f size = sketch->size().as<float>() / pixels;
    return Boxf::at(snapped(Vec2f{room.centre().x - size.x / 2, room.bottom - size.y} * pixels) / pixels, size);
}

void draw_map_slot(Canvas& canvas, const SpreadLayout& layout, std::size_t level, const MapSlot& slot,
                   const Texture* sketch, bool selected) {
    const Boxf box = layout.slot(level);
    const Boxf picture = sketch_box(canvas, layout.picture_room(level), sketch);
    const Boxf caption{box.left, box.bottom - caption_height, box.right, box.bottom};
    const bool won = slot.state == SlotState::won;
    if (selected) {
        canvas.fill(picture.grown(9, 9), colours::highlighter);
        canvas.draw_panel(Art::highlight, {caption.left, caption.top + 2, caption.right, caption.top + 34},
                          colours::highlighter);
    }
    canvas.fill(picture.grown(2, 2).moved({3, 3}), colours::ink.faded(won ? 0.22F : 0.08F));
    if (sketch != nullptr) {
        const float pixels = canvas.pixels_per_unit();
        canvas.batch().draw(sketch->whole(), Boxf::at(snapped(picture.corner() * pixels), sketch->size().as<float>()));
    } else {
        canvas.fill(picture, colours::white);
    }
    canvas.outline(picture.grown(2, 2), 2,
                   won || selected ? colours::ink : lerp(colours::pencil, colours::paper, 0.4F));
    if (slot.state == SlotState::locked) draw_slot_lock(canvas, picture, slot.stars_needed);
    if (slot.state == SlotState::broken) canvas.draw(Art::cross, picture.centre());
    const float tilt = level % 2 == 0 ? 0.07F : -0.09F;
    canvas.draw(Art::tape, {picture.centre().x, picture.top - 1}, {.scale = 0.6F, .rotation = tilt});
    if (slot.medal) canvas.draw(*slot.medal, {picture.right - 8, picture.top + 12}, {.scale = 1.2F});
    draw_slot_caption(canvas, caption, slot);
}

void draw_map_totals(Canvas& canvas, const Boxf& box, std::span<const MapTotal> totals) {
    const bool tight = box.width() < 480;
    const TextStyle style = line_style(tight ? tiny_text : text_size::small);
    const float icon = tight ? 20 : 30;
    float spare = box.width();
    for (const MapTotal& total : totals) spare -= icon + 5 + canvas.measure(total.count, style).x;
    const float gap = std::max(spare, 0.0F) / static_cast<float>(totals.size() + 1);
    Vec2f at{box.left + gap, box.centre().y};
    for (const MapTotal& total : totals) {
        canvas.draw_within(total.icon, Boxf::at(at - Vec2f{0, icon / 2}, {icon, icon}));
        at.x = canvas.text(total.count, at + Vec2f{icon + 5, 1}, style).right + gap;
    }
}

}  // namespace inkhop
