#include "inkhop/shell/text_field.hpp"

#include <algorithm>
#include <cmath>

#include "inkhop/core/utf8.hpp"
#include "inkhop/platform/input/clipboard.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

constexpr std::size_t most_typed_characters = 1000;
constexpr TextStyle typed_style = line_style(text_size::small);

}  // namespace

TextField::TextField(std::string_view text) : characters_(from_utf8(text)), caret_(characters_.size()) {}

std::string TextField::text() const {
    return to_utf8(characters_);
}

void TextField::type(std::string_view typed) {
    unfinished_.clear();
    erase(caret_, caret_);
    for (const char32_t character : from_utf8(typed)) {
        if (characters_.size() >= most_typed_characters) break;
        characters_.insert(caret_++, 1, is_control(character) ? U' ' : character);
    }
}

bool TextField::handle(const KeyEvent& key) {
    if (key.modifiers.ctrl && !key.modifiers.alt) return handle_shortcut(key.letter);
    const std::size_t before = caret_ - std::min<std::size_t>(caret_, 1);
    const std::size_t after = std::min(caret_ + 1, characters_.size());
    switch (key.key) {
        case Key::left: move_caret(all_selected_ ? 0 : before); break;
        case Key::right: move_caret(after); break;
        case Key::home: move_caret(0); break;
        case Key::end: move_caret(characters_.size()); break;
        case Key::backspace: erase(before, caret_); break;
        case Key::forward_delete: erase(caret_, after); break;
        default: return false;
    }
    return true;
}

bool TextField::handle_shortcut(char32_t letter) {
    if (letter == 'v') {
        type(clipboard_text());
    } else if (letter == 'a' || letter == 'c' || letter == 'x') {
        caret_ = characters_.size();
        all_selected_ = true;
        if (letter != 'a' && set_clipboard_text(text()) && letter == 'x') erase(0, 0);
    } else {
        return false;
    }
    return true;
}

/// Erases the selection instead, if there is one.
void TextField::erase(std::size_t from, std::size_t to) {
    if (all_selected_) from = 0;
    characters_.erase(from, all_selected_ ? characters_.size() : to - from);
    move_caret(from);
}

void TextField::move_caret(std::size_t place) {
    caret_ = place;
    all_selected_ = false;
}

/// Measured with a letter after it, because spaces at the end of a line take no room.
float TextField::width_up_to(const Canvas& canvas, std::size_t place) const {
    return canvas.measure(to_utf8(characters_.substr(0, place)) + 'l', typed_style).x -
           canvas.measure("l", typed_style).x;
}

/// Long text slides left, to keep the caret in sight.
float TextField::text_left(const Canvas& canvas, const Boxf& box) const {
    return std::min(box.left, box.right - 4 - width_up_to(canvas, caret_));
}

void TextField::click(const Canvas& canvas, const Boxf& box, float x) {
    const float wanted = x - text_left(canvas, box);
    std::size_t place = 0;
    while (place < std::min(characters_.size(), most_typed_characters) &&
           width_up_to(canvas, place) + width_up_to(canvas, place + 1) < 2 * wanted) {
        ++place;
    }
    move_caret(place);
}

void TextField::draw(Canvas& canvas, const Boxf& box) const {
    const float left = text_left(canvas, box);
    const float caret = left + width_up_to(canvas, caret_);
    canvas.set_clip(box.grown(2, 0));
    if (all_selected_) canvas.fill({left, box.top + 5, caret, box.bottom - 5}, colours::blue.faded(0.3F));
    canvas.text(text(), {left, box.centre().y}, typed_style);
    canvas.fill({caret, box.top + 5, caret + 2, box.bottom - 5}, colours::hero);
    if (!unfinished_.empty()) {
        const float width = canvas.measure(unfinished_, typed_style).x;
        const float right = std::min(caret + width, box.right);
        canvas.fill({right - width, box.top + 3, right, box.bottom - 3}, colours::paper);
        canvas.text(unfinished_, {right - width, box.centre().y}, typed_style);
        canvas.fill({right - width, box.bottom - 5, right, box.bottom - 3}, colours::hero);
    }
    canvas.set_clip(std::nullopt);
}

}  // namespace inkhop
