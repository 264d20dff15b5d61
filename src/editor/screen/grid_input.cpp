#include "inkhop/editor/screen/grid_input.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace inkhop {
namespace {

constexpr float zoom_per_notch = 1.2F;
constexpr float units_per_notch = 80;
constexpr int long_stride_cells = 5;
/// The share of the way that the mouse is past the edge which the view scrolls in a tick.
constexpr float edge_scroll_rate = 0.25F;
constexpr float edge_scroll_zone = 24;

std::optional<Side> side_of_arrow(Key key) {
    switch (key) {
        case Key::left: return Side::left;
        case Key::up: return Side::top;
        case Key::right: return Side::right;
        case Key::down: return Side::bottom;
        default: return std::nullopt;
    }
}

Vec2i outward_from(Side side) {
    return std::array<Vec2i, 4>{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}}[static_cast<std::size_t>(side)];
}

/// Never so far in that nothing is left, or so far out that the level is past the limits.
Margins margin_on(Side side, int cells, Vec2i size) {
    const int across = std::clamp(cells, 1 - size.x, TileMap::max_width - size.x);
    const int down = std::clamp(cells, 1 - size.y, TileMap::max_height - size.y);
    return {side == Side::left ? across : 0, side == Side::top ? down : 0, side == Side::right ? across : 0,
            side == Side::bottom ? down : 0};
}

StrokeStart stroke_start(Modifiers modifiers) {
    return modifiers.shift ? StrokeStart::from_last_cell : StrokeStart::here;
}

}  // namespace

void GridInput::move_mouse(Vec2f point) {
    if (point == pointer_) return;
    if (drag_ == Drag::pan) view_.pan(pointer_ - point);
    pointer_ = point;
    mouse_leads_ = true;
}

void GridInput::press_mouse(MouseButton button, Modifiers modifiers) {
    mouse_leads_ = true;
    follow_mouse();
    if (button == MouseButton::right) {
        if (is_dragging() || session_.is_pasting()) {
            cancel();
        } else {
            session_.pick(cursor_);
        }
    }
    if (is_dragging()) return;
    drag_button_ = button;
    if (button == MouseButton::middle || (button == MouseButton::left && space_held_)) drag_ = Drag::pan;
    if (is_dragging() || button != MouseButton::left) return;
    if (const std::optional<Side> side = active_handle()) {
        drag_ = Drag::handle;
        handle_ = *side;
        grip_ = cursor_;
    } else {
        drag_ = Drag::tool;
        session_.press(session_.tool() == Tool::tune ? view_.home_of(cursor_) : cursor_, stroke_start(modifiers));
    }
}

void GridInput::release_mouse(MouseButton button) {
    if (button != drag_button_ || drag_ == Drag::cursor || !is_dragging()) return;
    follow_mouse();
    if (drag_ != Drag::pan) session_.release();
    if (drag_ == Drag::handle) reveal_side(handle_);
    drag_ = Drag::none;
    margins_ = {};
}

void GridInput::turn_wheel(Vec2f notches, Modifiers modifiers) {
    if (modifiers.ctrl) return view_.zoom(std::pow(zoom_per_notch, notches.y), pointer_);
    view_.pan((modifiers.shift ? Vec2f{notches.x - notches.y, 0} : Vec2f{notches.x, -notches.y}) * units_per_notch);
}

bool GridInput::handle(const KeyEvent& key) {
    const bool is_shift = key.key == Key::left_shift || key.key == Key::right_shift;
    shift_held_ = is_shift ? key.down : key.modifiers.shift;
    if (key.key == Key::space) {
        space_held_ = key.down;
    } else if (key.key == Key::enter || key.key == Key::keypad_enter) {
        if (!key.repeat) key.down ? press_at_cursor(key.modifiers) : release_at_cursor();
    } else if (const std::optional<Side> side = side_of_arrow(key.key); side && key.down) {
        if (key.modifiers.ctrl) {
            resize_by_key(*side, key.modifiers.shift ? -1 : 1);
        } else {
            step_cursor(outward_from(*side) * (key.modifiers.shift ? long_stride_cells : 1));
        }
    } else {
        return false;
    }
    return true;
}

void GridInput::put_cursor(Cell cell) {
    if (is_dragging() && drag_ != Drag::cursor) return;
    mouse_leads_ = false;
    cursor_ = clamped_to(session_.parsed().grid().cells(), cell);
    view_.reveal(cursor_);
    session_.move_to(cursor_);
}

void GridInput::press_at_cursor(Modifiers modifiers) {
    if (is_dragging()) return let_go();
    put_cursor(cursor_);
    session_.press(cursor_, stroke_start(modifiers));
    if (session_.is_pressed()) drag_ = Drag::cursor;
}

void GridInput::release_at_cursor() {
    if (drag_ == Drag::cursor && session_.is_stroking()) let_go();
}

void GridInput::update() {
    if (drag_ == Drag::tool || drag_ == Drag::handle) {
        // The window's own edge leaves the mouse no way past the area's.
        const Boxf area = view_.area().grown(-edge_scroll_zone, 0);
        const Vec2f inside{std::max(std::min(pointer_.x, area.right), area.left),
                           std::clamp(pointer_.y, area.top, area.bottom)};
        if (inside != pointer_) view_.pan((pointer_ - inside) * edge_scroll_rate);
    }
    follow_mouse();
}

/// Not done for each event, so that however many arrive, a large level is rewritten once a tick.
void GridInput::follow_mouse() {
    const bool holding = drag_ == Drag::tool || drag_ == Drag::handle;
    if (!mouse_leads_ || (!holding && !view_.area().contains(pointer_))) return;
    // What lies under the toolbar or the palette cannot be seen, so it is not painted.
    const Boxf sight = view_.area().grown(-1, -1);
    const Cell cell = view_.cell_at(
        {std::max(std::min(pointer_.x, sight.right), sight.left), std::clamp(pointer_.y, sight.top, sight.bottom)});
    if (cell == cursor_) return;
    cursor_ = cell;
    drag_ == Drag::handle ? drag_handle() : session_.move_to(cursor_);
}

void GridInput::drag_handle() {
    const Vec2i moved{cursor_.x - margins_.left - grip_.x, cursor_.y - margins_.top - grip_.y};
    const Vec2i outward = outward_from(handle_);
    stretch(
        margin_on(handle_, moved.x * outward.x + moved.y * outward.y, session_.document().settled()->grid().size()));
}

void GridInput::stretch(Margins margins) {
    if (margins == margins_) return;
    session_.stretch(margins);
    const Vec2i shift{margins.left - margins_.left, margins.top - margins_.top};
    margins_ = margins;
    cursor_ = cursor_.shifted(shift.x, shift.y);
    view_.shift_origin(shift);
}

void GridInput::resize_by_key(Side side, int cells) {
    let_go();
    stretch(margin_on(side, cells, session_.parsed().grid().size()));
    let_go();
    reveal_side(side);
}

void GridInput::reveal_side(Side side) {
    view_.show(session_.document().shown());
    const Vec2i beyond = outward_from(side) * TileMap::max_width;
    view_.reveal(clamped_to(session_.parsed().grid().cells(), cursor_.shifted(beyond)));
}

void GridInput::let_go() {
    session_.release();
    drag_ = Drag::none;
    margins_ = {};
    space_held_ = false;
    shift_held_ = false;
}

bool GridInput::cancel() {
    view_.shift_origin({-margins_.left, -margins_.top});
    const bool anything = session_.cancel();
    let_go();
    return anything;
}

bool GridInput::shows_cursor() const {
    if (drag_ == Drag::pan || drag_ == Drag::handle || space_held_) return false;
    return !mouse_leads_ || (view_.area().contains(pointer_) && cursor() == cursor_);
}

std::optional<Side> GridInput::active_handle() const {
    if (is_dragging()) return drag_ == Drag::handle ? std::optional(handle_) : std::nullopt;
    if (!view_.area().contains(pointer_) || session_.is_pasting()) return std::nullopt;
    for (const Side side : all_sides) {
        if (view_.handle_box(side).grown(1, 1).contains(pointer_)) return side;
    }
    return std::nullopt;
}

}  // namespace inkhop
