#include "inkhop/editor/screen/details_form.hpp"

#include <algorithm>

#include "inkhop/editor/screen/layout.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

constexpr float form_footer_height = 80;
constexpr float form_row_height = 42;
constexpr float form_heading_height = 58;
constexpr float form_label_width = 140;
constexpr std::size_t most_choices_shown = 5;

/// Past the end if the value is none of the choices.
std::size_t chosen_in(const Field& field) {
    const std::string value = field.value.empty() ? field.fallback : lower_case(field.value);
    return static_cast<std::size_t>(std::find(field.choices.begin(), field.choices.end(), value) -
                                    field.choices.begin());
}

}  // namespace

DetailsForm::DetailsForm(EditSession& session, const Boxf& area)
    : session_(session), area_(area), fields_(fields_of(session.parsed())) {
    focus(0);
}

void DetailsForm::focus_sign(Cell cell) {
    for (std::size_t row = 0; row < fields_.size(); ++row) {
        if (fields_[row].sign == cell) return focus(row);
    }
}

void DetailsForm::focus_line(int number) {
    for (std::size_t row = 0; row < fields_.size(); ++row) {
        if (line_of(fields_[row], session_.parsed()) == number) return focus(row);
    }
}

void DetailsForm::settle() {
    focus(focus_);
}

/// Settling may add or remove rows, so the one that is wanted is found again afterward.
void DetailsForm::focus(std::size_t row) {
    const Field wanted = fields_[row];
    session_.release();
    fields_ = fields_of(session_.parsed());
    const auto same = std::find_if(fields_.begin(), fields_.end(), [&](const Field& field) {
        return field.key == wanted.key && field.index == wanted.index;
    });
    focus_ =
        same != fields_.end() ? static_cast<std::size_t>(same - fields_.begin()) : std::min(row, fields_.size() - 1);
    typing_ = TextField(focused().value);
    reveal_focus();
}

void DetailsForm::reveal_focus() {
    first_shown_ = std::clamp(first_shown_, focus_ - std::min(focus_, rows_shown() - 1), focus_);
}

void DetailsForm::write() {
    reveal_focus();
    write_field(session_, focused(), typing_.text());
}

void DetailsForm::choose(std::size_t choice) {
    write_field(session_, focused(), focused().choices[choice % focused().choices.size()]);
    settle();
}

void DetailsForm::type(std::string_view text) {
    if (!focused().choices.empty()) return;
    typing_.type(text);
    write();
}

bool DetailsForm::handle(const KeyEvent& key) {
    const std::size_t choices = focused().choices.size();
    const std::string before = typing_.text();
    if (key.key == Key::up || (key.key == Key::tab && key.modifiers.shift)) {
        focus((focus_ + fields_.size() - 1) % fields_.size());
    } else if (key.key == Key::down || key.key == Key::tab || key.key == Key::enter || key.key == Key::keypad_enter) {
        focus((focus_ + 1) % fields_.size());
    } else if (choices > 0 && (key.key == Key::left || key.key == Key::right)) {
        choose(chosen_in(focused()) + (key.key == Key::right ? 1 : choices - 1));
    } else if (choices > 0 && (key.key == Key::backspace || key.key == Key::forward_delete)) {
        write_field(session_, focused(), "");
        settle();
    } else if (choices == 0 && typing_.handle(key)) {
        if (typing_.text() != before) write();
    } else {
        return false;
    }
    return true;
}

void DetailsForm::click(const Canvas& canvas, Vec2f point) {
    std::size_t row = first_shown_;
    const std::size_t end = std::min(fields_.size(), first_shown_ + rows_shown());
    while (row < end && !row_box(row).contains(point)) ++row;
    if (row == end) return;
    const bool was_focused = row == focus_;
    if (!was_focused) focus(row);
    for (std::size_t choice = 0; choice < focused().choices.size(); ++choice) {
        if (choice_box(focus_, choice).contains(point)) return choose(choice);
    }
    if (was_focused) typing_.click(canvas, value_box(focus_), point.x);
}

void DetailsForm::scroll(int rows) {
    const auto last = static_cast<int>(fields_.size() - std::min(fields_.size(), rows_shown()));
    first_shown_ = static_cast<std::size_t>(std::clamp(static_cast<int>(first_shown_) + rows, 0, last));
}

std::size_t DetailsForm::rows_shown() const {
    return static_cast<std::size_t>(
        std::max((area_.height() - form_heading_height - form_footer_height) / form_row_height, 1.0F));
}

Boxf DetailsForm::row_box(std::size_t row) const {
    const float top = area_.top + form_heading_height +
                      (static_cast<float>(row) - static_cast<float>(first_shown_)) * form_row_height;
    return {area_.left + 12, top, area_.right - 30, top + form_row_height};
}

Boxf DetailsForm::value_box(std::size_t row) const {
    const Boxf box = row_box(row);
    return {box.left + std::min(form_label_width, box.width() * 0.3F), box.top + 3, box.right - 12, box.bottom - 3};
}

/// Of a long list, only the few about the chosen one are shown. The others have an empty box.
Boxf DetailsForm::choice_box(std::size_t row, std::size_t choice) const {
    const std::size_t count = fields_[row].choices.size();
    const std::size_t shown = std::min(count, most_choices_shown);
    const std::size_t chosen = chosen_in(fields_[row]) % count;
    const std::size_t first = std::min(chosen - std::min(chosen, shown / 2), count - shown);
    if (choice < first || choice >= first + shown) return {};
    const Boxf room = value_box(row).grown(4, 0);
    const float each = room.width() / static_cast<float>(shown);
    return Boxf::at({room.left + each * static_cast<float>(choice - first), room.top}, {each, room.height()});
}

Boxf DetailsForm::done_box() const {
    return Boxf::at({area_.right - 150, area_.top + 14}, {120, 38});
}

void DetailsForm::draw(Canvas& canvas) const {
    canvas.text("Details", {area_.left + 22, done_box().centre().y}, line_style(text_size::body));
    canvas.draw_panel(Art::keycap, done_box());
    canvas.text("Done (Esc)", done_box().centre() - Vec2f{0, 2}, line_style(text_size::small, Align::centre));
    const std::size_t end = std::min(fields_.size(), first_shown_ + rows_shown());
    for (std::size_t row = first_shown_; row < end; ++row) draw_row(canvas, row);

    const float top = row_box(first_shown_).top;
    const float height = static_cast<float>(rows_shown()) * form_row_height;
    const float per_row = height / static_cast<float>(fields_.size());
    const float x = area_.right - 20;
    canvas.line({x, top}, {x, top + height}, 1.5F, colours::pencil.faded(0.4F));
    canvas.line({x, top + per_row * static_cast<float>(first_shown_)}, {x, top + per_row * static_cast<float>(end)}, 5,
                colours::pencil);
    draw_footer(canvas);
}

void DetailsForm::draw_row(Canvas& canvas, std::size_t row) const {
    const Field& field = fields_[row];
    const Boxf box = value_box(row);
    if (row == focus_) canvas.draw_panel(Art::highlight, row_box(row), colours::highlighter.faded(0.6F));
    const ParsedLevelFile& version = row == focus_ ? session_.parsed() : *session_.document().settled();
    const Colour colour = fault_of(field, version) != nullptr ? colours::red : colours::ink;
    canvas.text(field.label, {row_box(row).left + 10, box.centre().y},
                line_style(text_size::small, Align::left, colour));
    if (!field.choices.empty()) return draw_choices(canvas, row);

    canvas.line({box.left, box.bottom - 2}, {box.right, box.bottom - 2}, 1.5F, colours::pencil.faded(0.6F));
    const bool empty = row == focus_ ? typing_.text().empty() : field.value.empty();
    TextStyle style = line_style(text_size::small, Align::left, empty ? colours::pencil.faded(0.7F) : colour);
    style.max_width = box.width();
    if (empty || row != focus_) canvas.text(empty ? field.fallback : field.value, {box.left, box.centre().y}, style);
    if (row == focus_) typing_.draw(canvas, box);
}

void DetailsForm::draw_choices(Canvas& canvas, std::size_t row) const {
    const Field& field = fields_[row];
    for (std::size_t choice = 0; choice < field.choices.size(); ++choice) {
        const Boxf box = choice_box(row, choice);
        if (box.empty()) continue;
        // An arrow says that the list goes on that way.
        if (choice > 0 && choice_box(row, choice - 1).empty())
            canvas.draw(Art::arrow, {box.left - 4, box.centre().y}, {.scale = 0.45F, .mirrored = true});
        if (choice + 1 < field.choices.size() && choice_box(row, choice + 1).empty())
            canvas.draw(Art::arrow, {box.right + 4, box.centre().y}, {.scale = 0.45F});
        const bool chosen = choice == chosen_in(field);
        const Colour crayon = field.key == "theme" ? colours::crayon(static_cast<Theme>(choice)) : colours::white;
        if (chosen) canvas.draw_panel(Art::keycap, box, lerp(crayon, colours::white, 0.45F));
        TextStyle style = line_style(caption_size, Align::centre, chosen ? colours::ink : colours::pencil);
        style.scale = std::min(1.0F, (box.width() - 4) / canvas.measure(field.choices[choice], style).x);
        canvas.text(field.choices[choice], box.centre() - Vec2f{0, 2}, style);
    }
}

void DetailsForm::draw_footer(Canvas& canvas) const {
    const Diagnostic* fault = fault_of(focused(), session_.parsed());
    const Boxf room{area_.left + 22, area_.bottom - 76, area_.right - 30, area_.bottom - 4};
    const TextStyle style{
        .size = caption_size, .colour = fault != nullptr ? colours::red : colours::hero, .anchor = Anchor::middle};
    canvas.text_in(fault != nullptr ? std::string_view(fault->message) : focused().help, room, style);
}

}  // namespace inkhop
