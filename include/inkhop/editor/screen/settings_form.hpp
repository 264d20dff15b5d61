#pragma once

#include <optional>
#include <string>
#include <vector>

#include "inkhop/editor/model/edit_session.hpp"
#include "inkhop/platform/input/events.hpp"
#include "inkhop/view/drawing/canvas.hpp"

namespace inkhop {

/// The form for the thing that is being tuned. Its rows come from the setting table: a setting with words or with few
/// values is a row of choices, a look or a colour is samples, and any other is a slider. Whatever edits may throw
/// RefusedEdit.
class SettingsForm {
public:
    explicit SettingsForm(EditSession& session) : session_(session) {}

    bool is_open() const { return session_.tuned().has_value(); }
    void set_area(const Boxf& area) { area_ = area; }

    /// False for a key that is not the form's.
    bool handle(const KeyEvent& key);
    /// False unless it is digits.
    bool type(std::string_view text);
    /// Down changes the row, and across its value.
    void step(Vec2i way);
    void press(Vec2f point);
    void drag(Vec2f point);
    /// Ends a drag or the typing of a number, as one step to undo.
    void settle();

    /// Of a row's slider or choices.
    Boxf control_box(std::size_t row) const;
    void draw(Canvas& canvas) const;

private:
    std::vector<const SettingInfo*> rows() const;
    std::size_t focused_row() const { return std::min(focus_, rows().size() - 1); }
    int value_of(const SettingInfo& setting) const;
    /// Below the setting's least where the tile usually goes without it.
    int lowest_of(const SettingInfo& setting) const;
    void write_typed();
    Boxf row_box(std::size_t row) const;
    Boxf done_box() const;
    void draw_row(Canvas& canvas, std::size_t row) const;

    EditSession& session_;
    Boxf area_;
    std::size_t focus_ = 0;
    bool dragging_ = false;
    std::string typed_;
};

}  // namespace inkhop
