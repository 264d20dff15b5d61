#include "inkhop/view/interface/menu.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "drawing/brush.hpp"
#include "inkhop/sim/fixed.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

constexpr float label_indent = 58;
constexpr float control_margin = 18;
constexpr float track_length = 170;
constexpr float percent_width = 76;

Boxf track_in(const Boxf& row) {
    const float right = row.right - control_margin - percent_width;
    return {right - track_length, row.centre().y - 7, right, row.centre().y + 7};
}

// Each draws at the right of `row`, and returns how far left it reaches.

float draw_control(Canvas& /*canvas*/, const Boxf& row, std::monostate /*nothing*/) {
    return row.right;
}

float draw_control(Canvas& canvas, const Boxf& row, Toggle toggle) {
    const Vec2f centre = {row.right - control_margin - 16, row.centre().y};
    canvas.draw(Art::checkbox, centre, {.scale = 0.9F});
    if (toggle.on) canvas.draw(Art::tick, centre + Vec2f{3, -3});
    return centre.x - 20;
}

float draw_control(Canvas& canvas, const Boxf& row, const Slider& slider) {
    const Boxf track = track_in(row);
    const float share =
        static_cast<float>(slider.value - slider.least) / static_cast<float>(slider.most - slider.least);
    const float knob = track.left + track.width() * share;
    canvas.draw_panel(Art::track, track.grown(8, 0));
    canvas.draw_panel(Art::track, Boxf{track.left, track.top, knob, track.bottom}.grown(8, 0), colours::teal);
    canvas.draw(Art::knob, {knob, track.centre().y});
    canvas.text(fmt::format("{}%", slider.value), {row.right - control_margin, row.centre().y},
                line_style(text_size::small, Align::right));
    return track.left - 12;
}

float draw_control(Canvas& canvas, const Boxf& row, const Remark& remark) {
    TextStyle style = line_style(text_size::small, Align::right, remark.colour);
    style.max_width = row.width() * 0.5F;
    const float left = canvas.text(remark.text, {row.right - control_margin, row.centre().y}, style).left;
    if (!remark.icon) return left;
    canvas.draw(*remark.icon, {left - 20, row.centre().y}, {.scale = 0.7F});
    return left - 36;
}

}  // namespace

int Slider::value_at(float share) const {
    return least + step * static_cast<int>(std::lround(std::clamp(share, 0.0F, 1.0F) *
                                                       static_cast<float>(most - least) / static_cast<float>(step)));
}

void Menu::set_rows(std::vector<MenuRow> rows) {
    rows_ = std::move(rows);
    select(selected_);
}

void Menu::set_area(const Boxf& area) {
    if (area == area_) return;
    area_ = area;
    first_shown_ = 0;
    select(selected_);
}

void Menu::select(std::size_t row) {
    if (rows_.empty()) return;
    selected_ = std::min(row, rows_.size() - 1);
    const std::size_t shown = rows_shown();
    first_shown_ = std::clamp(first_shown_, selected_ + 1 - std::min(shown, selected_ + 1),
                              std::min(selected_, rows_.size() - shown));
}

std::size_t Menu::rows_shown() const {
    return std::min(rows_.size(), static_cast<std::size_t>(std::max(area_.height() / row_height + 0.01F, 1.0F)));
}

Boxf Menu::box_of(std::size_t row) const {
    const float top = area_.top + (static_cast<float>(row) - static_cast<float>(first_shown_)) * row_height;
    return {area_.left, top, area_.right, top + row_height};
}

std::optional<std::size_t> Menu::row_at(Vec2f point) const {
    for (std::size_t row = first_shown_; row < first_shown_ + rows_shown(); ++row) {
        if (box_of(row).contains(point)) return row;
    }
    return std::nullopt;
}

std::optional<MenuAction> Menu::move_to(std::size_t row) {
    const std::size_t before = selected_;
    select(row);
    if (selected_ == before) return std::nullopt;
    dragging_ = false;
    return MenuAction{MenuAction::Kind::selected};
}

std::optional<MenuAction> Menu::slide_to(int value) const {
    const auto& slider = std::get<Slider>(rows_[selected_].control);
    value = std::clamp(value, slider.least, slider.most);
    return value == slider.value ? std::nullopt : std::optional(MenuAction{MenuAction::Kind::slid, value});
}

std::optional<MenuAction> Menu::drag_to(Vec2f point) const {
    const Boxf track = track_in(box_of(selected_));
    return slide_to(std::get<Slider>(rows_[selected_].control).value_at((point.x - track.left) / track.width()));
}

std::optional<MenuAction> Menu::obey(MenuCommand command) {
    if (rows_.empty() || command == MenuCommand::back) return std::nullopt;
    if (command == MenuCommand::up) return move_to((selected_ + rows_.size() - 1) % rows_.size());
    if (command == MenuCommand::down) return move_to((selected_ + 1) % rows_.size());
    if (const auto* slider = std::get_if<Slider>(&rows_[selected_].control)) {
        if (command == MenuCommand::accept) return std::nullopt;
        return slide_to(slider->value + (command == MenuCommand::left ? -slider->step : slider->step));
    }
    const bool chosen = command == MenuCommand::accept || std::holds_alternative<Toggle>(rows_[selected_].control);
    return chosen ? std::optional(MenuAction{MenuAction::Kind::chosen}) : std::nullopt;
}

std::optional<MenuAction> Menu::hover(Vec2f point) {
    return dragging_ ? drag_to(point) : move_to(row_at(point).value_or(selected_));
}

std::optional<MenuAction> Menu::press(Vec2f point) {
    const std::optional<std::size_t> row = row_at(point);
    if (!row) {
        // The arrows that show there is more lie just outside the rows.
        if (!area_.grown(0, row_height / 2).contains(point) || rows_shown() == rows_.size()) return std::nullopt;
        return scroll(sign_of(point.y - area_.centre().y) * static_cast<int>(rows_shown()));
    }
    move_to(*row);
    if (!std::holds_alternative<Slider>(rows_[*row].control)) return MenuAction{MenuAction::Kind::chosen};
    dragging_ = track_in(box_of(*row)).grown(16, row_height).contains(point);
    return dragging_ ? drag_to(point) : std::nullopt;
}

std::optional<MenuAction> Menu::scroll(int rows) {
    return move_to(static_cast<std::size_t>(std::max(static_cast<int>(selected_) + rows, 0)));
}

void Menu::draw(Canvas& canvas) const {
    const std::size_t end = first_shown_ + rows_shown();
    for (std::size_t row = first_shown_; row < end; ++row) draw_row(canvas, row);
    if (first_shown_ > 0)
        canvas.draw(Art::arrow, {area_.centre().x, area_.top - 4}, {.scale = 0.7F, .rotation = -quarter_turn});
    if (end < rows_.size())
        canvas.draw(Art::arrow, {area_.centre().x, box_of(end).top + 4}, {.scale = 0.7F, .rotation = quarter_turn});
}

void Menu::draw_row(Canvas& canvas, std::size_t row) const {
    const Boxf box = box_of(row);
    if (row == selected_) {
        canvas.draw_panel(Art::highlight, box.grown(0, -2), colours::highlighter);
        canvas.draw(Art::pointer, {box.left + 26, box.centre().y});
    }
    const float taken =
        std::visit([&](const auto& control) { return draw_control(canvas, box, control); }, rows_[row].control);
    TextStyle style = line_style(text_size::body);
    style.max_width = taken - box.left - label_indent - 8;
    canvas.text(rows_[row].label, {box.left + label_indent, box.centre().y}, style);
}

}  // namespace inkhop
