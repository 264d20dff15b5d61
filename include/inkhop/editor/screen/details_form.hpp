#pragma once

#include "inkhop/editor/model/fields.hpp"
#include "inkhop/shell/text_field.hpp"

namespace inkhop {

/// The form for the header and the signs. What is typed shows in the level at once, and each field that is changed is
/// one step to undo. Whatever edits may throw RefusedEdit.
class DetailsForm {
public:
    static constexpr float width = 590;

    DetailsForm(EditSession& session, const Boxf& area);

    void set_area(const Boxf& area) { area_ = area; }
    void focus_sign(Cell cell);
    /// Does nothing if no field is for that line of the file.
    void focus_line(int number);
    /// Ends the change to the field in focus, and takes in whatever else has changed.
    void settle();

    void type(std::string_view text);
    void compose(std::string_view text) { typing_.compose(text); }
    /// False for a key that is not the form's.
    bool handle(const KeyEvent& key);
    void click(const Canvas& canvas, Vec2f point);
    void scroll(int rows);

    const Field& focused() const { return fields_[focus_]; }
    Boxf focused_box() const { return value_box(focus_); }
    Boxf done_box() const;
    void draw(Canvas& canvas) const;

private:
    void focus(std::size_t row);
    void reveal_focus();
    void write();
    void choose(std::size_t choice);
    std::size_t rows_shown() const;
    Boxf row_box(std::size_t row) const;
    Boxf value_box(std::size_t row) const;
    Boxf choice_box(std::size_t row, std::size_t choice) const;
    void draw_row(Canvas& canvas, std::size_t row) const;
    void draw_choices(Canvas& canvas, std::size_t row) const;
    void draw_footer(Canvas& canvas) const;

    EditSession& session_;
    Boxf area_;
    std::vector<Field> fields_;
    std::size_t focus_ = 0;
    std::size_t first_shown_ = 0;
    TextField typing_;
};

}  // namespace inkhop
