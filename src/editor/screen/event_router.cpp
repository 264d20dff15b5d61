#include "inkhop/editor/screen/event_router.hpp"

#include <fmt/format.h>

#include "inkhop/core/utf8.hpp"
#include "inkhop/editor/screen/minimap.hpp"
#include "inkhop/editor/screen/toolbar.hpp"
#include "screen/command_runner.hpp"
#include "screen/tool_options.hpp"

namespace inkhop {

void EventRouter::route(const Event& event) {
    std::visit([this](const auto& happened) { this->on(happened); }, event);
}

void EventRouter::on(const KeyEvent& key) {
    if (key.down) ignores_text_ = key.modifiers.ctrl && !key.modifiers.alt;
    if (key.down && !key.repeat) work_.remark.text.clear();
    if (work_.settings.is_open() && key.down && work_.settings.handle(key)) return;
    if (work_.form ? key.down && work_.form->handle(key) : work_.input.handle(key)) return;
    if (!key.down) return;
    if (key.key == Key::escape && !key.repeat) {
        if (work_.form) return work_.close_form();
        if (!work_.input.cancel()) obey(work_, Command::leave);
    } else if (const std::optional<Command> command = command_for(key)) {
        if (!key.repeat || command_repeats(*command)) obey(work_, *command);
    }
}

void EventRouter::on(const TextEvent& event) {
    if (ignores_text_) return;
    if (work_.form) return work_.form->type(event.text);
    if (work_.settings.is_open() && work_.settings.type(event.text)) return;
    for (const char32_t typed : from_utf8(event.text)) {
        if (typed == ' ') continue;
        if (const std::optional<char32_t> ink = character_for(work_.session.parsed(), typed)) {
            work_.choose_tile(*ink);
        } else {
            work_.complain(fmt::format("'{}' is not a tile in this level. F1 lists the keys.", to_utf8({&typed, 1})));
        }
    }
}

void EventRouter::on(const CompositionEvent& event) {
    if (work_.form) work_.form->compose(event.text);
}

void EventRouter::on(const MouseMoveEvent& event) {
    work_.input.move_mouse(work_.context.canvas.to_units(event.position));
}

void EventRouter::on(const MouseButtonEvent& event) {
    const Vec2f point = work_.context.canvas.to_units(event.position);
    work_.input.move_mouse(point);
    if (held_ != Held::nothing) {
        follow_drag();
        held_ = Held::nothing;
        work_.settings.settle();
    }
    if (!event.down) return work_.input.release_mouse(event.button);
    work_.remark.text.clear();
    work_.settings.settle();
    if (event.button == MouseButton::left && !work_.input.is_dragging() && click_over_grid(point)) return;
    if (!work_.view.area().contains(point) && !work_.input.is_dragging()) {
        if (event.button == MouseButton::left) click_outside_grid(point);
    } else if (work_.form && event.button != MouseButton::middle) {
        const Cell cell = work_.view.cell_at(point);
        work_.view.level().map().tile(cell) == Tile::sign ? work_.form->focus_sign(cell) : work_.close_form();
    } else {
        work_.input.press_mouse(event.button, event.modifiers);
        if (event.button == MouseButton::right) work_.palette.reveal(work_.session.chosen_tile());
        const bool tunes =
            event.button == MouseButton::left && work_.session.tool() == Tool::tune && work_.input.shows_cursor();
        if (tunes && work_.session.parsed().blueprint().map.tile(work_.input.cursor()) == Tile::sign) {
            work_.input.let_go();
            work_.open_form();
        }
    }
}

bool EventRouter::click_over_grid(Vec2f point) {
    const auto is_in = [point](const std::optional<Boxf>& box) { return box && box->contains(point); };
    if (const std::optional<Command> command = option_button_at(work_, point)) {
        obey(work_, *command);
        return true;
    }
    if (work_.shows_minimap && !work_.form && is_in(minimap_box(work_.view))) held_ = Held::minimap;
    if (is_in(timetable_box(work_))) held_ = Held::timetable;
    return held_ != Held::nothing;
}

void EventRouter::follow_drag() {
    const Vec2f point = work_.input.pointer();
    if (held_ == Held::minimap) follow_minimap(work_.view, point);
    if (held_ == Held::timetable) follow_timetable_slider(work_, point);
    if (held_ == Held::setting) work_.settings.drag(point);
}

void EventRouter::click_outside_grid(Vec2f point) {
    if (const std::optional<Command> command = toolbar_button_at(work_.layout().toolbar, point)) {
        obey(work_, *command);
    } else if (work_.layout().status.contains(point)) {
        obey(work_, work_.checker.faults().empty() ? Command::reach : Command::next_fault);
    } else if (work_.form) {
        work_.form->done_box().contains(point) ? work_.close_form() : work_.form->click(work_.context.canvas, point);
    } else if (work_.settings.is_open()) {
        held_ = Held::setting;
        work_.settings.press(point);
    } else if (const Swatch* swatch = work_.palette.swatch_at(point)) {
        work_.choose_tile(swatch->character);
    } else if (const std::optional<PalettePanel::Sample> sample = work_.palette.sample_at(point)) {
        work_.input.let_go();
        work_.session.dress_chosen_tile(*sample->setting, sample->value);
    }
}

void EventRouter::on(const MouseWheelEvent& event) {
    work_.input.move_mouse(work_.context.canvas.to_units(event.position));
    if (!work_.layout().side.contains(work_.input.pointer()))
        return work_.input.turn_wheel(event.notches, event.modifiers);
    work_.form ? work_.form->scroll(event.steps) : work_.palette.scroll(event.steps);
}

void EventRouter::on(const PadButtonEvent& event) {
    if (event.button == Button::south && !work_.form) {
        event.down ? work_.input.press_at_cursor({}) : work_.input.release_at_cursor();
    } else if (event.button == Button::east && event.down) {
        on(KeyEvent{.key = Key::escape});
    } else if (const std::optional<Command> command = command_for(event.button); command && event.down) {
        obey(work_, *command);
    }
}

void EventRouter::on(const FocusEvent& event) {
    if (!event.gained) held_ = Held::nothing;
    if (!event.gained && !work_.form) work_.input.let_go();
}

/// The menus' commands give a stick and a d-pad that repeat. From a keyboard they would be letters, which are tiles.
bool EventRouter::follow_gamepad() {
    bool moved = false;
    while (const std::optional<MenuCommand> command = work_.context.controls.take_menu_command()) {
        if (work_.context.controls.last_device() != Device::gamepad) continue;
        const auto is = [&](MenuCommand wanted) { return static_cast<int>(*command == wanted); };
        const Vec2i way{is(MenuCommand::right) - is(MenuCommand::left), is(MenuCommand::down) - is(MenuCommand::up)};
        if (way != Vec2i{}) work_.settings.is_open() ? work_.settings.step(way) : work_.input.step_cursor(way);
        moved = true;
    }
    return moved;
}

}  // namespace inkhop
