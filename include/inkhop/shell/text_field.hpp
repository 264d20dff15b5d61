#pragma once

#include "inkhop/platform/input/events.hpp"
#include "inkhop/view/drawing/canvas.hpp"

namespace inkhop {

/// One line of text being typed. It begins with all of it selected, so that typing replaces it.
class TextField {
public:
    explicit TextField(std::string_view text = {});

    std::string text() const;

    /// Line ends and other controls become spaces.
    void type(std::string_view typed);
    /// Shows what an input method has so far at the caret, until the next call or until something is typed.
    void compose(std::string_view unfinished) { unfinished_ = unfinished; }
    /// False for a key that is not for editing text.
    bool handle(const KeyEvent& key);
    /// Puts the caret nearest to `x`, for a field drawn in `box`.
    void click(const Canvas& canvas, const Boxf& box, float x);

    void draw(Canvas& canvas, const Boxf& box) const;

private:
    bool handle_shortcut(char32_t letter);
    void erase(std::size_t from, std::size_t to);
    void move_caret(std::size_t place);
    float width_up_to(const Canvas& canvas, std::size_t place) const;
    float text_left(const Canvas& canvas, const Boxf& box) const;

    std::u32string characters_;
    std::string unfinished_;
    std::size_t caret_;
    bool all_selected_ = true;
};

}  // namespace inkhop
