#pragma once

#include "inkhop/editor/model/edit_session.hpp"
#include "inkhop/editor/screen/grid_view.hpp"
#include "inkhop/platform/input/events.hpp"

namespace inkhop {

/// Works the tools and the view, from the mouse or from a cursor that keys move. Points are in screen units.
/// Whatever edits may throw RefusedEdit.
class GridInput {
public:
    GridInput(EditSession& session, GridView& view)
        : session_(session), view_(view), cursor_(view.level().stage().start()) {}

    void move_mouse(Vec2f point);
    void press_mouse(MouseButton button, Modifiers modifiers);
    void release_mouse(MouseButton button);
    void turn_wheel(Vec2f notches, Modifiers modifiers);
    /// False for a key that means nothing here.
    bool handle(const KeyEvent& key);

    void put_cursor(Cell cell);
    void step_cursor(Vec2i cells) { put_cursor(cursor_.shifted(cells.x, cells.y)); }
    /// A brush paints while this is held. A shape begins at one press and ends at the next.
    void press_at_cursor(Modifiers modifiers);
    void release_at_cursor();

    /// Once a tick: follows the mouse, and scrolls when it drags past the edge.
    void update();
    /// Ends any drag and keeps what it did, as when the window loses focus.
    void let_go();
    /// Ends any drag and takes it back. False if there was nothing to cancel.
    bool cancel();

    Vec2f pointer() const { return pointer_; }
    /// Always inside the level.
    Cell cursor() const { return clamped_to(session_.parsed().grid().cells(), cursor_); }
    /// False while the mouse is off the level, or is moving the view or a side.
    bool shows_cursor() const;
    bool is_dragging() const { return drag_ != Drag::none; }
    bool awaits_second_press() const { return drag_ == Drag::cursor && !session_.is_stroking(); }
    bool is_shift_held() const { return shift_held_; }
    /// The one being dragged, or else under the mouse.
    std::optional<Side> active_handle() const;

private:
    enum class Drag : std::uint8_t { none, tool, cursor, pan, handle };

    void follow_mouse();
    void drag_handle();
    void stretch(Margins margins);
    void resize_by_key(Side side, int cells);
    void reveal_side(Side side);

    EditSession& session_;
    GridView& view_;
    Vec2f pointer_{-1, -1};
    Cell cursor_;
    bool mouse_leads_ = false;  ///< the mouse has moved since a key last moved the cursor
    bool space_held_ = false;
    bool shift_held_ = false;

    Drag drag_ = Drag::none;
    MouseButton drag_button_ = MouseButton::left;
    Side handle_ = Side::left;
    Cell grip_;  ///< where the handle was taken, in the cells of that moment
    Margins margins_;
};

}  // namespace inkhop
