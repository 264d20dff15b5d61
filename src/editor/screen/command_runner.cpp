#include "screen/command_runner.hpp"

#include <fmt/format.h>

#include "inkhop/editor/model/jump_arc.hpp"
#include "inkhop/editor/screen/playtest_scene.hpp"
#include "inkhop/formats/level_text.hpp"
#include "inkhop/platform/input/clipboard.hpp"
#include "inkhop/sim/contacts.hpp"

namespace inkhop {
namespace {

constexpr float zoom_per_press = 1.25F;
constexpr int ticks_per_press = 5;
constexpr int tool_count = static_cast<int>(Tool::select) + 1;

void copy_selection(Workspace& work) {
    if (!work.session.selection()) throw RefusedEdit("Nothing is selected. Ctrl+M takes up the tool that selects.");
    if (!set_clipboard_text(work.session.selection_text())) throw RefusedEdit("The clipboard could not be used.");
    const Vec2i size = size_of(*work.session.selection());
    work.remark.text = fmt::format("{} x {} tiles are on the clipboard, as level text.", size.x, size.y);
    work.remark.colour = colours::hero;
}

void erase_here(Workspace& work) {
    work.session.selection() ? work.session.erase_selection() : work.session.erase(work.input.cursor());
}

void go_to_next_fault(Workspace& work) {
    const std::vector<Fault>& faults = work.checker.faults();
    if (faults.empty()) return;
    const Fault& fault = faults[work.next_fault++ % faults.size()];
    work.input.let_go();
    if (fault.cell) {
        work.close_form();
        work.input.put_cursor(*fault.cell);
    } else {
        work.open_form();
        work.form->focus_line(fault.diagnostic.place.line);
    }
    work.remark.text = fmt::format("Line {}: {}", fault.diagnostic.place.line, fault.diagnostic.summary());
    work.remark.colour = colours::red;
}

void hand_over_keys(Level& level) {
    LevelState state = level.state();
    for (const Cell key : level.stage().keys()) collect(level.stage(), state, key);
    level.restore(state);
}

void playtest(Workspace& work, Command command, std::vector<Input> opening = {}) {
    work.session.put_down();
    LevelReading reading = read_level(work.session.parsed().bytes(), work.forced_rules);
    if (!reading.level) throw RefusedEdit("It cannot be played yet: " + reading.diagnostics.first_error()->message);
    if (command != Command::playtest) reading.level->start_from(work.input.cursor());
    if (command == Command::playtest_with_keys) hand_over_keys(*reading.level);
    work.file.guard(work.session.document());
    work.next = Next::open(
        std::make_unique<PlaytestScene>(work.context, std::move(*reading.level), work.trail, std::move(opening)),
        Transition::cut);
}

void play_into_dead_end(Workspace& work) {
    const std::vector<Input>* way = work.checker.next_dead_end();
    if (way == nullptr) throw RefusedEdit("No dead end has been found.");
    playtest(work, Command::playtest, *way);
}

void obey_edit(Workspace& work, Command command) {
    switch (command) {
        case Command::next_tool:
            return work.session.choose_tool(
                static_cast<Tool>((static_cast<int>(work.session.tool()) + 1) % tool_count));
        case Command::next_tile: return work.choose_tile(work.palette.neighbour_of(work.session.chosen_tile(), 1));
        case Command::previous_tile: return work.choose_tile(work.palette.neighbour_of(work.session.chosen_tile(), -1));
        case Command::undo: return work.session.undo();
        case Command::redo: return work.session.redo();
        case Command::select_all: return work.session.select_all();
        case Command::copy: return copy_selection(work);
        case Command::cut: copy_selection(work); return work.session.erase_selection();
        case Command::paste: return work.session.paste(clipboard_text(), work.input.cursor());
        case Command::erase: return erase_here(work);
        case Command::flip_across: return work.session.flip(Axis::x);
        case Command::flip_down: return work.session.flip(Axis::y);
        case Command::insert_columns: return work.session.insert_band(Axis::x, work.input.cursor());
        case Command::delete_columns: return work.session.delete_band(Axis::x, work.input.cursor());
        case Command::insert_rows: return work.session.insert_band(Axis::y, work.input.cursor());
        case Command::delete_rows: return work.session.delete_band(Axis::y, work.input.cursor());
        default: return work.session.choose_tool(static_cast<Tool>(command));
    }
}

void step_time(Workspace& work, int ticks) {
    work.input.let_go();
    if (!work.form) work.session.choose_tool(Tool::tune);
    work.view.set_tick(work.view.tick() + ticks);
}

void obey_view(Workspace& work, Command command) {
    const Vec2f pivot =
        work.input.shows_cursor() ? work.view.box_of(work.input.cursor()).centre() : work.view.area().centre();
    switch (command) {
        case Command::grid: work.shows_grid = !work.shows_grid; break;
        case Command::paths: work.shows_paths = !work.shows_paths; break;
        case Command::minimap: work.shows_minimap = !work.shows_minimap; break;
        case Command::later: step_time(work, ticks_per_press); break;
        case Command::earlier: step_time(work, -ticks_per_press); break;
        case Command::reach: work.shows_reach = !work.shows_reach; break;
        case Command::jump_arc:
            work.arcs = work.arcs ? std::nullopt : std::optional(jump_arcs(work.view.level().rules()));
            break;
        case Command::zoom_in: work.view.zoom(zoom_per_press, pivot); break;
        case Command::zoom_out: work.view.zoom(1 / zoom_per_press, pivot); break;
        case Command::zoom_to_fit: work.view.fit(); break;
        default: go_to_next_fault(work);
    }
}

}  // namespace

void obey(Workspace& work, Command command) {
    if (command >= Command::grid && command <= Command::next_fault) return obey_view(work, command);
    const bool had_form = work.form.has_value();
    const bool keeps_form =
        command == Command::undo || command == Command::redo || command == Command::save || command == Command::keys;
    work.settings.settle();
    work.input.let_go();
    if (had_form && !keeps_form) work.close_form();
    switch (command) {
        case Command::details: had_form ? void() : work.open_form(); break;
        case Command::playtest:
        case Command::playtest_here:
        case Command::playtest_with_keys: playtest(work, command); break;
        case Command::save_as: work.next = work.keeper.save_as(); break;
        case Command::dead_end: play_into_dead_end(work); break;
        case Command::save: work.next = work.keeper.save(); break;
        case Command::keys: work.next = Next::open(editor_keys_card(work.context.canvas), Transition::cut); break;
        case Command::leave: work.next = work.keeper.leave(Departure::back); break;
        default: obey_edit(work, command);
    }
    if (work.form && keeps_form) work.form->settle();
}

}  // namespace inkhop
