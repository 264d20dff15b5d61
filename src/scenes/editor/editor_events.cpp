// Which part of the editor each event is for.

#include <fmt/core.h>

#include "inkhop/core/utf8.hpp"
#include "inkhop/scenes/editor/editor_scene.hpp"

namespace inkhop {

void EditorScene::on(const KeyEvent& key) {
    if (key.down) ignores_text_ = key.modifiers.ctrl && !key.modifiers.alt;
    if (key.down && !key.repeat) remark_.clear();
    if (form_ ? key.down && form_->handle(key) : input_.handle(key)) return;
    if (!key.down) return;
    if (key.key == Key::escape && !key.repeat) {
        if (form_) return close_form();
        if (!input_.cancel()) obey(Command::leave);
    } else if (const std::optional<Command> command = command_for(key)) {
        if (!key.repeat || command_repeats(*command)) obey(*command);
    }
}

void EditorScene::on(const TextEvent& event) {
    if (ignores_text_) return;
    if (form_) return form_->type(event.text);
    for (const char32_t typed : from_utf8(event.text)) {
        if (typed == ' ') continue;
        if (const std::optional<char32_t> ink = ink_for(bench_.manuscript(), typed)) {
            choose_ink(*ink);
        } else {
            complain(fmt::format("'{}' is not a tile in this level. F1 lists the keys.", to_utf8({&typed, 1})));
        }
    }
}

void EditorScene::on(const MouseMoveEvent& event) {
    input_.move_mouse(context_.canvas.to_units(event.position));
}

void EditorScene::on(const MouseButtonEvent& event) {
    const Vec2f point = context_.canvas.to_units(event.position);
    input_.move_mouse(point);
    if (!event.down) return input_.release_mouse(event.button);
    remark_.clear();
    if (!plan_.area().contains(point) && !input_.is_dragging()) {
        if (event.button == MouseButton::left) click_outside_plan(point);
    } else if (form_ && event.button != MouseButton::middle) {
        const Cell cell = plan_.cell_at(point);
        plan_.level().map().tile(cell) == Tile::sign ? form_->focus_sign(cell) : close_form();
    } else {
        input_.press_mouse(event.button, event.modifiers);
        palette_.reveal(bench_.ink());
    }
}

void EditorScene::click_outside_plan(Vec2f point) {
    if (const std::optional<Command> command = toolbar_button_at(layout().toolbar, point)) {
        obey(*command);
    } else if (layout().status.contains(point)) {
        obey(proofreader_.faults().empty() ? Command::reach : Command::next_fault);
    } else if (form_) {
        form_->done_box().contains(point) ? close_form() : form_->click(context_.canvas, point);
    } else if (const std::optional<char32_t> character = palette_.character_at(point)) {
        choose_ink(*character);
    }
}

void EditorScene::on(const MouseWheelEvent& event) {
    input_.move_mouse(context_.canvas.to_units(event.position));
    if (!layout().side.contains(input_.pointer())) return input_.turn_wheel(event.notches, event.modifiers);
    const int rows = -sign_of(event.notches.y);
    form_ ? form_->scroll(rows) : palette_.scroll(rows);
}

void EditorScene::on(const PadButtonEvent& event) {
    if (event.button == Button::south && !form_) {
        event.down ? input_.press_at_cursor({}) : input_.release_at_cursor();
    } else if (event.button == Button::east && event.down) {
        on(KeyEvent{.key = Key::escape});
    } else if (const std::optional<Command> command = command_for(event.button); command && event.down) {
        obey(*command);
    }
}

void EditorScene::on(const FocusEvent& event) {
    if (!event.gained && !form_) input_.let_go();
}

/// The menus' commands give a stick and a d-pad that repeat. From a keyboard they would be letters, which are tiles.
void EditorScene::follow_gamepad() {
    while (const std::optional<MenuCommand> command = context_.controls.take_menu_command()) {
        if (context_.controls.last_device() != Device::gamepad) continue;
        if (*command == MenuCommand::left || *command == MenuCommand::right)
            input_.step_cursor({*command == MenuCommand::left ? -1 : 1, 0});
        if (*command == MenuCommand::up || *command == MenuCommand::down)
            input_.step_cursor({0, *command == MenuCommand::up ? -1 : 1});
        stir();
    }
}

}  // namespace inkhop
