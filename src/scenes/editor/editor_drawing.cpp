// The order in which the editor's parts are drawn, and what its status bar says.

#include <fmt/core.h>

#include "inkhop/core/path.hpp"
#include "inkhop/core/utf8.hpp"
#include "inkhop/platform/labels.hpp"
#include "inkhop/scenes/editor/editor_scene.hpp"
#include "inkhop/scenes/editor/plan_marks.hpp"

namespace inkhop {
namespace {

std::string gamepad_hint(PadFamily family) {
    const auto label = [family](Button button) { return button_label(button, family); };
    return fmt::format("{} paints, {} erases, {} and {} change the tile, {} plays, {} leaves.", label(Button::south),
                       label(Button::west), label(Button::left_shoulder), label(Button::right_shoulder),
                       label(Button::start), label(Button::east));
}

}  // namespace

void EditorScene::draw(Canvas& canvas, float /*alpha*/) const {
    const EditorLayout parts = layout();
    draw_plan(canvas);
    draw_status_bar(canvas, parts.status, proofreader_, status_lines());
    canvas.draw_panel(Art::card,
                      {parts.side.left - 30, parts.side.top - 30, parts.side.right + 4, parts.side.bottom + 30});
    form_ ? form_->draw(canvas) : palette_.draw(canvas, bench_.ink(), input_.pointer());
    draw_toolbar(canvas, parts.toolbar, toolbar_button_at(parts.toolbar, input_.pointer()),
                 [this](Command command) { return look_of(command); });

    if (!form_ && !covered_ && input_.shows_cursor() && !input_.is_dragging() && !bench_.is_pasting()) {
        draw_cell_note(canvas, plan_, input_.cursor(), proofreader_.faults());
    }
}

void EditorScene::draw_plan(Canvas& canvas) const {
    plan_.draw(canvas);
    if (shows_grid_) draw_grid_lines(canvas, plan_);
    if (shows_reach_) draw_reach(canvas, plan_.camera(), plan_.level().stage().grid(), proofreader_.reach());
    draw_trail(canvas, plan_.camera(), trail_, palette::hero);
    draw_fault_marks(canvas, plan_, *refreshed_, proofreader_.faults());
    if (form_ && form_->focused().sign) draw_cell_in_focus(canvas, plan_, *form_->focused().sign);
    if (form_ || covered_) return;
    draw_handles(canvas, plan_, input_.active_handle());
    draw_cursor(canvas, plan_, bench_, input_);
    if (!arc_.empty() && input_.shows_cursor()) draw_jump_arcs(canvas, plan_, input_.cursor(), arc_);
}

ButtonLook EditorScene::look_of(Command command) const {
    const auto lit_if = [](bool on) { return on ? ButtonLook::lit : ButtonLook::plain; };
    switch (command) {
        case Command::undo: return bench_.document().can_undo() ? ButtonLook::plain : ButtonLook::dim;
        case Command::redo: return bench_.document().can_redo() ? ButtonLook::plain : ButtonLook::dim;
        case Command::grid: return lit_if(shows_grid_);
        case Command::jump_arc: return lit_if(!arc_.empty());
        case Command::reach: return lit_if(shows_reach_);
        case Command::details: return lit_if(form_.has_value());
        default: return lit_if(!form_ && command == command_of(bench_.tool()));
    }
}

std::string EditorScene::hint() const {
    if (context_.controls.last_device() == Device::gamepad) return gamepad_hint(context_.controls.pad_family());
    if (const std::optional<Command> hovered = toolbar_button_at(layout().toolbar, input_.pointer())) {
        return fmt::format("{}: {}", command_info(*hovered).keys, command_info(*hovered).help);
    }
    if (form_) return "Tab goes to the next field.";
    if (input_.active_handle()) return "Drag to make the level larger or smaller on this side.";
    if (bench_.is_pasting()) return "Click or press Enter to put it down. Esc drops it.";
    if (input_.awaits_second_press()) return "Move with the arrows, then press Enter again. Esc cancels.";
    if (layout().side.contains(input_.pointer())) return "Click a tile to paint with it, or type its character.";
    return std::string(command_info(command_of(bench_.tool())).help);
}

StatusLines EditorScene::status_lines() const {
    if (covered_) return {};  // a card's prompts go there
    StatusLines lines{.unsaved = bench_.document().is_unsaved(), .hint = remark_.empty() ? hint() : remark_};
    if (!remark_.empty()) lines.hint_colour = remark_colour_;
    const std::string_view state = lines.unsaved ? "Unsaved" : file_.exists() ? "Saved" : "New";
    lines.file =
        form_ ? std::string(state) : fmt::format("{}: {}", state, printable(path_to_utf8(file_.path().filename())));

    const Vec2i size = bench_.manuscript().grid().size();
    const Cell cursor = input_.cursor();
    if (bench_.selection()) {
        lines.position = fmt::format("{} x {} of ", size_of(*bench_.selection()).x, size_of(*bench_.selection()).y);
    } else if (input_.shows_cursor() && !form_) {
        lines.position = fmt::format("{}, {} of ", cursor.x + 1, cursor.y + 1);
    }
    lines.position += fmt::format("{} x {}", size.x, size.y);
    return lines;
}

}  // namespace inkhop
