#include "inkhop/editor/model/edit_session.hpp"

#include <algorithm>

#include "inkhop/editor/model/palette.hpp"

namespace inkhop {
namespace {

bool is_start_in(const ParsedLevelFile& parsed, char32_t character) {
    const TileInfo* info = parsed.tile_of(character);
    return info != nullptr && info->tile == Tile::start;
}

/// A level has one start, so putting down another moves it.
void erase_starts(const ParsedLevelFile& parsed, Patch& grid) {
    const TileMap& map = parsed.blueprint().map;
    for (const Cell cell : map.cells()) {
        if (map.tile(cell) == Tile::start) grid.set(cell, blank);
    }
}

/// `range`, moved as little as will bring it inside `bounds`, which must be large enough.
CellRange nudged_into(const CellRange& bounds, const CellRange& range) {
    const Vec2i size = size_of(range);
    const Cell corner = clamped_to({bounds.first, bounds.last.shifted(1 - size.x, 1 - size.y)}, range.first);
    return {corner, corner.shifted(size.x - 1, size.y - 1)};
}

}  // namespace

void EditSession::choose_tool(Tool tool) {
    put_down();
    tool_ = tool;
    if (tool != Tool::eraser && tool != Tool::pick && tool != Tool::select) painting_tool_ = tool;
    if (tool != Tool::select) selection_.reset();
}

void EditSession::choose_tile(char32_t character) {
    choose_tool(painting_tool_);
    chosen_tile_ = character;
}

void EditSession::pick(Cell cell) {
    put_down();
    const char32_t character = settled_grid().at(cell);
    if (settled_grid().cells().contains(cell) && parsed().tile_of(character) != nullptr) choose_tile(character);
}

bool EditSession::paints_start() const {
    return is_start_in(parsed(), paint());
}

void EditSession::press(Cell cell, StrokeStart start) {
    if (is_pasting()) {
        gesture_ = Gesture::none;
        document_.settle();
        return;
    }
    put_down();
    if (tool_ == Tool::pick) {
        pick(cell);
    } else if (tool_ == Tool::select) {
        carried_ = selection_.value_or(CellRange{});
        begin(selection_ && selection_->contains(cell) ? Gesture::carry : Gesture::marquee, cell);
    } else if (tool_ == Tool::brush || tool_ == Tool::eraser || paints_start()) {
        begin(Gesture::stroke, start == StrokeStart::from_last_cell ? last_cell_.value_or(cell) : cell);
    } else if (tool_ == Tool::fill) {
        Patch grid = settled_grid();
        grid.flood(cell, chosen_tile_);
        document_.apply(with_grid(document_.settled(), grid));
    } else {
        begin(tool_ == Tool::line ? Gesture::line : Gesture::rectangle, cell);
    }
    move_to(cell);
}

void EditSession::begin(Gesture gesture, Cell cell) {
    gesture_ = gesture;
    anchor_ = cell;
}

void EditSession::move_to(Cell cell) {
    if (gesture_ == Gesture::stroke) {
        show_stroke(cell);
    } else if (gesture_ == Gesture::line || gesture_ == Gesture::rectangle) {
        Patch grid = settled_grid();
        gesture_ == Gesture::line ? grid.draw_line(anchor_, cell, chosen_tile_)
                                  : grid.fill(range_between(anchor_, cell), chosen_tile_);
        show(grid);
    } else if (gesture_ == Gesture::marquee) {
        const CellRange range = range_between(anchor_, cell).clipped_to(settled_grid().cells());
        selection_ = size_of(range).x > 0 && size_of(range).y > 0 ? std::optional(range) : std::nullopt;
    } else if (gesture_ == Gesture::carry) {
        show_carry(cell);
    } else if (gesture_ == Gesture::paste) {
        show_paste(cell);
    }
}

void EditSession::show(const Patch& grid) {
    if (grid != parsed().grid()) document_.preview(with_grid(document_.settled(), grid));
}

void EditSession::show_stroke(Cell cell) {
    Patch grid = paints_start() ? settled_grid() : parsed().grid();
    if (!paints_start()) {
        grid.draw_line(anchor_, cell, paint());
    } else if (grid.cells().contains(cell)) {
        erase_starts(*document_.settled(), grid);
        grid.set(cell, paint());
    }
    anchor_ = cell;
    last_cell_ = cell;
    show(grid);
}

void EditSession::show_carry(Cell cell) {
    Patch grid = settled_grid();
    const CellRange target = nudged_into(grid.cells(), shifted(carried_, {cell.x - anchor_.x, cell.y - anchor_.y}));
    grid.fill(carried_, blank);
    grid.stamp(settled_grid().piece(carried_), target.first);
    const Vec2i by{target.first.x - carried_.first.x, target.first.y - carried_.first.y};
    document_.preview(with_grid(document_.settled(), grid, Carry{carried_, by}));
    selection_ = target;
}

void EditSession::show_paste(Cell cell) {
    const Vec2i lack = piece_.size() - settled_grid().size();
    const ParsedLevelFile::Ptr roomy =
        with_margins(document_.settled(), {.top = std::max(lack.y, 0), .right = std::max(lack.x, 0)});
    Patch grid = roomy->grid();
    const Vec2i corner = Vec2i{cell.x, cell.y} - piece_.size() / 2;
    const CellRange target = nudged_into(grid.cells(), shifted(piece_.cells(), corner));
    for (const Cell source : piece_.cells()) {
        if (piece_.at(source) == blank || !is_start_in(parsed(), piece_.at(source))) continue;
        erase_starts(*roomy, grid);
        break;
    }
    grid.stamp(piece_, target.first);
    document_.preview(with_grid(roomy, grid));
    selection_ = target;
}

void EditSession::release() {
    if (is_pasting()) return;
    gesture_ = Gesture::none;
    document_.settle();
}

bool EditSession::cancel() {
    const bool anything = gesture_ != Gesture::none || selection_;
    selection_ = gesture_ == Gesture::carry ? std::optional(carried_) : std::nullopt;
    gesture_ = Gesture::none;
    document_.discard_preview();
    return anything;
}

void EditSession::put_down() {
    is_pasting() ? static_cast<void>(cancel()) : release();
}

void EditSession::erase(Cell cell) {
    put_down();
    Patch grid = settled_grid();
    grid.set(cell, blank);
    document_.apply(with_grid(document_.settled(), grid));
}

void EditSession::select_all() {
    choose_tool(Tool::select);
    selection_ = settled_grid().cells();
}

void EditSession::erase_selection() {
    put_down();
    if (!selection_) return;
    Patch grid = settled_grid();
    grid.fill(*selection_, blank);
    document_.apply(with_grid(document_.settled(), grid));
}

std::string EditSession::selection_text() const {
    return selection_ ? patch_to_text(parsed().grid().piece(*selection_)) : "";
}

void EditSession::paste(std::string_view text, Cell cell) {
    std::optional<Patch> piece = patch_from_text(text);
    if (!piece) throw RefusedEdit("The clipboard holds no rows of tiles that would fit a level.");
    choose_tool(Tool::select);
    for (const Cell source : piece->cells()) {
        piece->set(source, character_for(parsed(), piece->at(source)).value_or(piece->at(source)));
    }
    piece_ = std::move(*piece);
    begin(Gesture::paste, cell);
    show_paste(cell);
}

void EditSession::begin_revision() {
    if (gesture_ != Gesture::revision) put_down();
    gesture_ = Gesture::revision;
    selection_.reset();
    last_cell_.reset();
}

void EditSession::stretch(Margins margins) {
    begin_revision();
    document_.preview(with_margins(document_.settled(), margins));
}

void EditSession::set_header(std::string_view key, std::span<const std::string> values) {
    begin_revision();
    document_.preview(with_header(document_.settled(), key, values));
}

void EditSession::set_line(int number, std::string_view text) {
    begin_revision();
    document_.preview(with_line(document_.settled(), number, text));
}

void EditSession::replace(ParsedLevelFile::Ptr next) {
    put_down();
    selection_.reset();
    document_.apply(std::move(next));
}

void EditSession::undo() {
    const bool was_pasting = is_pasting();
    put_down();
    selection_.reset();
    if (!was_pasting) document_.undo();
}

void EditSession::redo() {
    put_down();
    selection_.reset();
    document_.redo();
}

}  // namespace inkhop
