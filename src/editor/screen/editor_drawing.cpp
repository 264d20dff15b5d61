#include "screen/editor_drawing.hpp"

#include <fmt/format.h>

#include "inkhop/core/path.hpp"
#include "inkhop/core/utf8.hpp"
#include "inkhop/editor/model/legend_edits.hpp"
#include "inkhop/editor/screen/grid_marks.hpp"
#include "inkhop/editor/screen/minimap.hpp"
#include "inkhop/editor/screen/setting_marks.hpp"
#include "inkhop/editor/screen/status_bar.hpp"
#include "inkhop/editor/screen/toolbar.hpp"
#include "inkhop/platform/input/labels.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "screen/tool_options.hpp"

namespace inkhop {
namespace {

std::string gamepad_hint(PadFamily family) {
    const auto label = [family](Button button) { return button_label(button, family); };
    return fmt::format("{} paints, {} erases, {} and {} change the tile, {} plays, {} leaves.", label(Button::south),
                       label(Button::west), label(Button::left_shoulder), label(Button::right_shoulder),
                       label(Button::start), label(Button::east));
}

bool is_on_minimap(const Workspace& work) {
    const std::optional<Boxf> box = minimap_box(work.view);
    return work.shows_minimap && box && box->contains(work.input.pointer()) && !work.input.is_dragging();
}

void draw_setting_marks(Canvas& canvas, const Workspace& work) {
    if (work.view.shows_tiles()) draw_paths(canvas, work.view);
    const bool points = work.input.shows_cursor() && !work.session.tuned();
    draw_groups(canvas, work.view, points ? work.input.cursor() : work.session.tuned());
}

void draw_level_and_marks(Canvas& canvas, const Workspace& work, Stacking stacking) {
    work.view.draw(canvas, work.session.grid());
    if (work.shows_grid) draw_grid_lines(canvas, work.view);
    if (work.shows_reach)
        draw_reach(canvas, work.view.camera(), work.view.level().stage().grid(), work.checker.reach());
    if (work.shows_paths) draw_setting_marks(canvas, work);
    draw_trail(canvas, work.view.camera(), work.trail, colours::hero);
    draw_fault_marks(canvas, work.view, *work.shown, work.checker.faults());
    if (work.form && work.form->focused().sign) draw_cell_in_focus(canvas, work.view, *work.form->focused().sign);
    if (work.form || stacking == Stacking::under_card) return;
    draw_handles(canvas, work.view, work.input.active_handle());
    if (work.session.tuned()) draw_cell_in_focus(canvas, work.view, *work.session.tuned());
    if (work.session.selection() || !is_on_minimap(work)) draw_cursor(canvas, work.view, work.session, work.input);
    if (work.arcs && work.input.shows_cursor()) draw_jump_arcs(canvas, work.view, work.input.cursor(), *work.arcs);
    if (work.shows_minimap) draw_minimap(canvas, work.view);
    draw_tool_options(canvas, work);
}

ButtonLook look_of(const Workspace& work, Command command) {
    const auto lit_if = [](bool on) { return on ? ButtonLook::lit : ButtonLook::plain; };
    switch (command) {
        case Command::undo: return work.session.document().can_undo() ? ButtonLook::plain : ButtonLook::dim;
        case Command::redo: return work.session.document().can_redo() ? ButtonLook::plain : ButtonLook::dim;
        case Command::grid: return lit_if(work.shows_grid);
        case Command::paths: return lit_if(work.shows_paths);
        case Command::jump_arc: return lit_if(work.arcs.has_value());
        case Command::reach: return lit_if(work.shows_reach);
        case Command::details: return lit_if(work.form.has_value());
        default: return lit_if(!work.form && command == command_of(work.session.tool()));
    }
}

std::string hint(const Workspace& work) {
    if (work.context.controls.last_device() == Device::gamepad) return gamepad_hint(work.context.controls.pad_family());
    std::optional<Command> hovered = toolbar_button_at(work.layout().toolbar, work.input.pointer());
    if (!hovered) hovered = option_button_at(work, work.input.pointer());
    if (hovered) {
        return fmt::format("{}: {}", command_info(*hovered).keys, command_info(*hovered).help);
    }
    if (work.form) return "Tab goes to the next field.";
    if (work.settings.is_open()) return "Drag, use the arrows or type a number. Delete gives the usual value.";
    if (is_on_minimap(work)) return "Click or drag to look there. Ctrl+N hides the minimap.";
    if (const Swatch* swatch = work.palette.swatch_at(work.input.pointer());
        swatch != nullptr && work.layout().arrangement == Arrangement::stacked)
        return fmt::format("{}: {}.", meaning_text({swatch->info->symbol, swatch->settings}), swatch->info->help);
    if (work.input.active_handle()) return "Drag to make the level larger or smaller on this side.";
    if (work.session.is_pasting()) return "Click or press Enter to put it down. Esc drops it.";
    if (work.input.awaits_second_press()) return "Move with the arrows, then press Enter again. Esc cancels.";
    if (work.layout().side.contains(work.input.pointer()))
        return "Click a tile to paint with it, or type its character.";
    return std::string(command_info(command_of(work.session.tool())).help);
}

StatusLines status_lines(const Workspace& work) {
    StatusLines lines{.unsaved = work.session.document().is_unsaved(),
                      .hint = work.remark.text.empty() ? hint(work) : work.remark.text};
    if (!work.remark.text.empty()) lines.hint_colour = work.remark.colour;
    const std::string_view state = lines.unsaved ? "Unsaved" : work.file.exists() ? "Saved" : "New";
    lines.file = work.form ? std::string(state)
                           : fmt::format("{}: {}", state, printable(path_to_utf8(work.file.path().filename())));

    // In a narrow window a remark or a tile's description needs the whole line.
    const EditorLayout parts = work.layout();
    if (parts.arrangement == Arrangement::stacked &&
        (!work.remark.text.empty() || !parts.view.contains(work.input.pointer())))
        return lines;

    const Vec2i size = work.session.parsed().grid().size();
    const Cell cursor = work.input.cursor();
    if (work.session.selection()) {
        lines.position =
            fmt::format("{} x {} of ", size_of(*work.session.selection()).x, size_of(*work.session.selection()).y);
    } else if (work.input.shows_cursor() && !work.form) {
        lines.position = fmt::format("{}, {} of ", cursor.x + 1, cursor.y + 1);
    }
    lines.position += fmt::format("{} x {}", size.x, size.y);
    return lines;
}

}  // namespace

void draw_editor(Canvas& canvas, const Workspace& work, Stacking stacking) {
    const EditorLayout parts = work.layout();
    draw_level_and_marks(canvas, work, stacking);
    // A card's prompts take the place of the status lines.
    draw_status_bar(canvas, parts.status, work.checker,
                    stacking == Stacking::on_top ? status_lines(work) : StatusLines{});
    const Vec2f overhang = parts.arrangement == Arrangement::stacked ? Vec2f{30, 3} : Vec2f{4, 30};
    canvas.draw_panel(Art::card, {parts.side.left - 30, parts.side.top - overhang.y, parts.side.right + overhang.x,
                                  parts.side.bottom + 30});
    if (work.form) {
        work.form->draw(canvas);
    } else if (work.settings.is_open()) {
        work.settings.draw(canvas);
    } else {
        work.palette.draw(canvas, work.session.chosen_tile(), work.session.chosen_meaning(), work.input.pointer());
    }
    draw_toolbar(canvas, parts.toolbar, toolbar_button_at(parts.toolbar, work.input.pointer()),
                 [&](Command command) { return look_of(work, command); });

    if (!work.form && stacking == Stacking::on_top && work.input.shows_cursor() && !work.input.is_dragging() &&
        !work.session.is_pasting()) {
        draw_cell_note(canvas, work.view, work.input.cursor(), work.checker.faults());
    }
}

}  // namespace inkhop
