#include "inkhop/view/interface/map_spread.hpp"

#include <algorithm>

#include "drawing/brush.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

constexpr float widest_book = 1240;
constexpr float narrowest_three_columns = 620;
constexpr float tab_room = 44;
constexpr float gutter = 34;
constexpr float totals_height = 40;
constexpr float details_height = 62;
/// Under a picture: its name, and then its stars and time.
constexpr float caption_height = 56;

/// Text that fits a place of that width.
int slot_text_size(const Boxf& box) {
    return box.width() < 220 ? text_size::tiny : text_size::small;
}

void draw_slot_caption(Canvas& canvas, const Boxf& box, const MapSlot& slot) {
    const bool shut = slot.state == SlotState::locked;
    TextStyle style = line_style(slot_text_size(box), Align::centre, shut ? colours::pencil : colours::ink);
    const std::string name = slot.is_back_page ? slot.name : std::to_string(slot.number) + ". " + slot.name;
    TextStyle name_style = style;
    if (canvas.measure(name, style).x > box.width() - 16) name_style.size = text_size::tiny;
    name_style.max_width = box.width() - 16;
    canvas.text(name, {box.centre().x, box.top + 18}, name_style);
    if (shut || slot.state == SlotState::broken) return;

    style.colour = slot.time_is_stale ? colours::pencil : canvas.ink();
    const float scale = box.width() < 220 || slot.big_stars > 4 ? 0.32F : 0.46F;
    const float stars_width = static_cast<float>(std::min(slot.big_stars, 7)) * 56 * scale;
    const float time_width = slot.time.empty() ? 0 : canvas.measure(slot.time, style).x + 14;
    const float medal_width = slot.medal ? 60 * scale : 0;
    const Vec2f left{box.centre().x - (stars_width + time_width + medal_width) / 2, box.top + 44};
    draw_big_stars(canvas, left + Vec2f{stars_width / 2, 0}, scale, slot.big_stars,
                   [&](int star) { return slot.big_stars_won.contains(star); });
    canvas.text(slot.time, left + Vec2f{stars_width + time_width / 2, 1}, style);
    if (slot.medal)
        canvas.draw(*slot.medal, left + Vec2f{stars_width + time_width + medal_width / 2, 4}, {.scale = 1.8F * scale});
}

void draw_slot_lock(Canvas& canvas, const Boxf& picture, const std::string& count) {
    canvas.fill(picture, colours::paper.faded(0.4F));
    if (count.empty()) return canvas.draw(Art::padlock, {picture.right - 6, picture.bottom - 14}, {.scale = 0.85F});
    const float half = canvas.measure(count, line_style(text_size::body)).x / 2 + 54;
    const Boxf label = Boxf::at(picture.centre(), {}).grown(half, 28);
    canvas.draw_panel(Art::bubble, label);
    canvas.draw(Art::padlock, {label.left + 30, label.centre().y - 2}, {.scale = 0.8F});
    canvas.text(count, label.centre() - Vec2f{0, 1}, line_style(text_size::body, Align::centre));
    canvas.draw(Art::big_star, {label.right - 32, label.centre().y - 2}, {.scale = 0.56F});
}

/// In place of the tape that holds the others in.
void draw_back_page_label(Canvas& canvas, const Boxf& picture) {
    const Boxf label = Boxf::at({picture.centre().x, picture.top - 1}, {}).grown(76, 15);
    canvas.draw_panel(Art::card, label, lerp(colours::pink, colours::paper, 0.55F));
    canvas.text("bonus back page", label.centre() - Vec2f{0, 2}, line_style(text_size::tiny, Align::centre));
}

}  // namespace

SpreadLayout::SpreadLayout(Vec2f screen, std::size_t levels) : book_(screen, widest_book, tab_room) {
    if (book_.has_two_pages) {
        columns_ = levels > 3 ? 4 : 2;
    } else {
        columns_ = levels < 2 ? 1 : (screen.x >= narrowest_three_columns && levels > 3 ? 3 : 2);
    }
    rows_ = (levels + columns_) / columns_;
}

Boxf SpreadLayout::writing_room(std::size_t page) const {
    const Boxf all = book_.pages.grown(-14, -10);
    if (!book_.has_two_pages) return {all.left + 10, all.top, all.right + 8, all.bottom};
    const float middle = book_.pages.centre().x;
    return page == 0 ? Boxf{all.left, all.top, middle - gutter, all.bottom}
                     : Boxf{middle + gutter, all.top, all.right, all.bottom};
}

Boxf SpreadLayout::place(std::size_t index) const {
    const std::size_t across = book_.has_two_pages ? columns_ / 2 : columns_;
    const std::size_t column = index % columns_;
    const std::size_t row = index / columns_;
    Boxf room = writing_room(column / across);
    room.bottom -= details_height + (book_.has_two_pages ? 14 : totals_height);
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
    return {room.left, room.bottom - (book_.has_two_pages ? details_height - 8 : totals_height), room.right,
            room.bottom};
}

Boxf SpreadLayout::details() const {
    const Boxf room = writing_room(1);
    const float bottom = room.bottom - (book_.has_two_pages ? -4 : totals_height - 6);
    return {room.left, bottom - details_height, room.right, bottom};
}

Boxf SpreadLayout::tab(std::size_t index) const {
    return Boxf::at({book_.pages.right, book_.pages.top + 22 + 64 * static_cast<float>(index)}, {tab_room, 60});
}

void draw_map_tab(Canvas& canvas, const Boxf& box, std::size_t number, Colour crayon, bool current) {
    const float right = box.right - (current ? 0 : 9);
    canvas.draw_panel(Art::bubble, {box.left - 30, box.top, right + 4, box.bottom},
                      lerp(crayon, colours::paper, current ? 0.15F : 0.55F));
    canvas.text(std::to_string(number), {(box.left + right) / 2 + 1, box.centre().y - 2},
                line_style(number > 99 ? text_size::tiny : text_size::small, Align::centre));
}

void draw_spread_heading(Canvas& canvas, const Boxf& box, const SpreadHeading& heading) {
    const float apart = std::min(box.height() / 3.2F, 50.0F);
    const Vec2f middle = box.centre();
    TextStyle style = line_style(slot_text_size(box), Align::centre, colours::pencil);
    style.max_width = box.width() - 16;
    canvas.text(heading.above, middle - Vec2f{0, apart}, style);
    if (box.height() > 200) canvas.text(heading.book, middle - Vec2f{0, apart + map_ruling.gap}, style);
    draw_heading(canvas, heading.name, middle, box.width() - 24, heading.crayon);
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
    canvas.outline(
        picture.grown(2, 2), 2,
        slot.state != SlotState::locked || selected ? colours::ink : lerp(colours::pencil, colours::paper, 0.4F));
    if (slot.state == SlotState::locked) draw_slot_lock(canvas, picture, slot.stars_needed);
    if (slot.state == SlotState::broken) canvas.draw(Art::cross, picture.centre());
    const float tilt = level % 2 == 0 ? 0.07F : -0.09F;
    if (slot.is_back_page) {
        draw_back_page_label(canvas, picture);
    } else {
        canvas.draw(Art::tape, {picture.centre().x, picture.top - 1}, {.scale = 0.6F, .rotation = tilt});
    }
    draw_slot_caption(canvas, caption, slot);
}

void draw_map_totals(Canvas& canvas, const Boxf& box, std::span<const MapTotal> totals) {
    const bool tight = box.width() < 110 * static_cast<float>(totals.size());
    const TextStyle style = line_style(tight ? text_size::tiny : text_size::small);
    const float icon = tight ? 20 : 30;
    float spare = box.width();
    for (std::size_t count = 0; count < totals.size(); ++count) {
        const float width = icon + 5 + canvas.measure(totals[count].count, style).x;
        if (width > spare) {
            totals = totals.first(count);
            break;
        }
        spare -= width;
    }
    const float gap = spare / static_cast<float>(totals.size() + 1);
    if (!tight)
        canvas.line({box.left + 16, box.top - 8}, {box.right - 16, box.top - 8}, 1.5F, colours::red.faded(0.4F));
    Vec2f at{box.left + gap, box.centre().y - (tight ? 0 : 8)};
    for (const MapTotal& total : totals) {
        canvas.draw_within(total.icon, Boxf::at(at - Vec2f{0, icon / 2}, {icon, icon}));
        const float right = canvas.text(total.count, at + Vec2f{icon + 5, 1}, style).right;
        if (!tight)
            canvas.text(total.label, {(at.x + right) / 2, at.y + 24},
                        line_style(text_size::tiny, Align::centre, colours::pencil));
        at.x = right + gap;
    }
}

}  // namespace inkhop
