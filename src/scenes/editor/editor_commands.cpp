// What the editor's commands do.

#include <fmt/core.h>

#include "inkhop/editor/jump_arc.hpp"
#include "inkhop/formats/level_text.hpp"
#include "inkhop/platform/clipboard.hpp"
#include "inkhop/scenes/editor/editor_scene.hpp"
#include "inkhop/scenes/playtest_scene.hpp"

namespace inkhop {
namespace {

constexpr float zoom_per_press = 1.25F;
constexpr int tool_count = static_cast<int>(Tool::select) + 1;

}  // namespace

void EditorScene::obey(Command command) {
    if (command >= Command::grid && command <= Command::next_fault) return obey_view(command);
    const bool had_form = form_.has_value();
    const bool keeps_form =
        command == Command::undo || command == Command::redo || command == Command::save || command == Command::keys;
    input_.let_go();
    if (had_form && !keeps_form) close_form();
    switch (command) {
        case Command::details: had_form ? void() : open_form(); break;
        case Command::playtest: playtest(std::nullopt); break;
        case Command::playtest_here: playtest(input_.cursor()); break;
        case Command::save: next_ = keeper_.save(); break;
        case Command::keys: next_ = Next::open(editor_keys_card(), Transition::cut); break;
        case Command::leave: next_ = keeper_.leave(Departure::back); break;
        default: obey_edit(command);
    }
    if (form_ && keeps_form) form_->settle();
}

void EditorScene::obey_edit(Command command) {
    switch (command) {
        case Command::next_tool:
            return bench_.choose_tool(static_cast<Tool>((static_cast<int>(bench_.tool()) + 1) % tool_count));
        case Command::next_tile: return choose_ink(palette_.neighbour_of(bench_.ink(), 1));
        case Command::previous_tile: return choose_ink(palette_.neighbour_of(bench_.ink(), -1));
        case Command::undo: return bench_.undo();
        case Command::redo: return bench_.redo();
        case Command::select_all: return bench_.select_all();
        case Command::copy: return copy_selection();
        case Command::cut: copy_selection(); return bench_.erase_selection();
        case Command::paste: return bench_.paste(clipboard_text(), input_.cursor());
        case Command::erase: return erase_here();
        default: return bench_.choose_tool(static_cast<Tool>(command));
    }
}

void EditorScene::obey_view(Command command) {
    const Vec2f pivot = input_.shows_cursor() ? plan_.box_of(input_.cursor()).centre() : plan_.area().centre();
    switch (command) {
        case Command::grid: shows_grid_ = !shows_grid_; break;
        case Command::reach: shows_reach_ = !shows_reach_; break;
        case Command::jump_arc: arc_ = arc_.empty() ? jump_arc(plan_.level().rules()) : std::vector<Vec2f>(); break;
        case Command::zoom_in: plan_.zoom(zoom_per_press, pivot); break;
        case Command::zoom_out: plan_.zoom(1 / zoom_per_press, pivot); break;
        case Command::zoom_to_fit: plan_.fit(); break;
        default: go_to_next_fault();
    }
}

void EditorScene::choose_ink(char32_t character) {
    input_.let_go();
    bench_.choose_ink(character);
    palette_.reveal(character);
}

void EditorScene::copy_selection() {
    if (!bench_.selection()) throw RefusedEdit("Nothing is selected. Ctrl+M takes up the tool that selects.");
    if (!set_clipboard_text(bench_.selection_text())) throw RefusedEdit("The clipboard could not be used.");
    const Vec2i size = size_of(*bench_.selection());
    remark_ = fmt::format("{} x {} tiles are on the clipboard, as plain text.", size.x, size.y);
    remark_colour_ = palette::hero;
}

void EditorScene::erase_here() {
    bench_.selection() ? bench_.erase_selection() : bench_.erase(input_.cursor());
}

void EditorScene::go_to_next_fault() {
    const std::vector<Fault>& faults = proofreader_.faults();
    if (faults.empty()) return;
    const Fault& fault = faults[next_fault_++ % faults.size()];
    input_.let_go();
    if (fault.cell) {
        close_form();
        input_.put_cursor(*fault.cell);
    } else {
        open_form();
        form_->focus_line(fault.diagnostic.place.line);
    }
    remark_ = fmt::format("Line {}: {}", fault.diagnostic.place.line, fault.diagnostic.summary());
    remark_colour_ = palette::red;
}

void EditorScene::playtest(std::optional<Cell> from) {
    bench_.put_down();
    LevelReading reading = read_level(bench_.manuscript().bytes(), forced_rules_);
    if (!reading.level) throw RefusedEdit("It cannot be played yet: " + reading.diagnostics.first_error()->message);
    if (from) reading.level->start_from(*from);
    file_.guard(bench_.document());
    next_ = Next::open(std::make_unique<PlaytestScene>(context_, std::move(*reading.level), trail_), Transition::cut);
}

/// At the sign under the cursor, if there is one.
void EditorScene::open_form() {
    const std::optional<Cell> cell = input_.shows_cursor() ? std::optional(input_.cursor()) : std::nullopt;
    bench_.put_down();
    form_.emplace(bench_, layout().side);
    if (cell) form_->focus_sign(*cell);
    refresh();
}

void EditorScene::close_form() {
    bench_.release();
    form_.reset();
    refresh();
}

}  // namespace inkhop
