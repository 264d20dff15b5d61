#include "inkhop/editor/model/edit_session.hpp"

#include <algorithm>
#include <utility>

#include "inkhop/editor/model/legend_edits.hpp"
#include "inkhop/editor/model/slope_tool.hpp"
#include "inkhop/editor/model/thing_settings.hpp"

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

std::vector<SignText> signs_placed_at(const Clipping& clipping, Cell corner) {
    std::vector<SignText> signs = clipping.signs;
    for (SignText& sign : signs) sign.cell = sign.cell.shifted(corner.x, corner.y);
    return signs;
}

}  // namespace

void EditSession::choose_tool(Tool tool) {
    put_down();
    tool_ = tool;
    if (paints_chosen_tile(tool)) painting_tool_ = tool;
    if (tool != Tool::tune) tuned_.reset();
    if (tool != Tool::select) selection_.reset();
}

void EditSession::choose_tile(char32_t character) {
    choose_tool(painting_tool_);
    chosen_tile_ = character;
    dressed_.reset();
}

Meaning EditSession::chosen_meaning() const {
    return dressed_.value_or(parsed().tile_of(chosen_tile_) != nullptr ? parsed().legend().at(chosen_tile_)
                                                                       : Meaning{});
}

void EditSession::dress_chosen_tile(const SettingInfo& setting, int value) {
    const Meaning meaning = chosen_meaning();
    const TileInfo& info = tile_info(meaning.symbol);
    if (!info.settings.has(Setting::look)) return;
    if (tool_ != Tool::slope) choose_tool(painting_tool_);
    TileSettings settings = settings_of(meaning);
    settings.*setting.member = value;
    // A tile that is named for its colour cannot take another, so the plain one stands in.
    dressed_ = {setting.setting == Setting::colour ? tile_info(info.tile).symbol : info.symbol, settings};
}

void EditSession::load_brush() {
    const bool is_dressed = dressed_ && (paints_chosen_tile(tool_) || tool_ == Tool::slope);
    Speller speller(document_.settled());
    loaded_tile_ = is_dressed ? speller.character_for(*dressed_) : chosen_tile_;
    painted_on_ = speller.finish();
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
    load_brush();
    if (tool_ == Tool::pick) {
        pick(cell);
    } else if (tool_ == Tool::select) {
        carried_ = selection_.value_or(CellRange{});
        begin(selection_ && selection_->contains(cell) ? Gesture::carry : Gesture::marquee, cell);
    } else if (tool_ == Tool::tune) {
        tuned_ = cell;
        check_tuned();
    } else if (tool_ == Tool::slope) {
        begin(Gesture::slope, cell);
    } else if (tool_ == Tool::pen) {
        pen_.emplace(document_.settled(), cell);
        begin(Gesture::pen, cell);
    } else if (tool_ == Tool::brush || tool_ == Tool::eraser || paints_start()) {
        stroke_ = settled_grid();
        document_.preview(painted_on_);
        begin(Gesture::stroke, start == StrokeStart::from_last_cell ? last_cell_.value_or(cell) : cell);
    } else if (tool_ == Tool::fill) {
        Patch grid = settled_grid();
        grid.flood(cell, paint());
        show(grid);
        document_.settle();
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
        gesture_ == Gesture::line ? grid.draw_line(anchor_, cell, paint())
                                  : grid.fill(range_between(anchor_, cell), paint());
        show(grid);
    } else if (gesture_ == Gesture::slope) {
        document_.preview(with_slope(painted_on_, anchor_, cell, paint()));
    } else if (gesture_ == Gesture::pen) {
        pen_->draw_toward(cell);
        document_.preview(pen_->result());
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
    if (grid == settled_grid()) return document_.discard_preview();
    if (grid != parsed().grid()) document_.preview(with_grid(painted_on_, grid));
}

void EditSession::show_stroke(Cell cell) {
    Patch grid = paints_start() ? settled_grid() : stroke_;
    if (!paints_start()) {
        grid.draw_line(anchor_, cell, paint());
    } else if (grid.cells().contains(cell)) {
        erase_starts(*document_.settled(), grid);
        grid.set(cell, paint());
    }
    anchor_ = cell;
    last_cell_ = cell;
    if (!is_large_level(grid.size())) show(grid);
    stroke_ = std::move(grid);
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
    anchor_ = cell;
    const Patch& piece = pasted_.tiles;
    const Vec2i lack = piece.size() - settled_grid().size();
    const ParsedLevelFile::Ptr roomy =
        with_margins(pasted_.level, {.top = std::max(lack.y, 0), .right = std::max(lack.x, 0)});
    Patch grid = roomy->grid();
    const Vec2i corner = Vec2i{cell.x, cell.y} - piece.size() / 2;
    const CellRange target = nudged_into(grid.cells(), shifted(piece.cells(), corner));
    for (const Cell source : piece.cells()) {
        if (piece.at(source) == blank || !is_start_in(*roomy, piece.at(source))) continue;
        erase_starts(*roomy, grid);
        break;
    }
    grid.stamp(piece, target.first);
    document_.preview(with_grid(roomy, grid, {}, signs_placed_at(pasted_, target.first)));
    selection_ = target;
}

void EditSession::release() {
    if (is_pasting()) return;
    if (std::exchange(gesture_, Gesture::none) == Gesture::stroke && is_large_level(stroke_.size())) show(stroke_);
    document_.settle();
    check_tuned();
}

bool EditSession::cancel() {
    const bool anything = gesture_ != Gesture::none || selection_ || tuned_;
    if (gesture_ == Gesture::none) tuned_.reset();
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
    check_tuned();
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
    return selection_ ? clipping_text(clipping_of(document_.shown(), *selection_)) : "";
}

void EditSession::paste(std::string_view text, Cell cell) {
    put_down();
    pasted_ = clipping_from_text(document_.settled(), text);
    choose_tool(Tool::select);
    begin(Gesture::paste, cell);
    show_paste(cell);
}

void EditSession::flip(Axis axis) {
    if (is_pasting()) {
        pasted_ = flipped(pasted_, axis);
        return show_paste(anchor_);
    }
    put_down();
    if (!selection_) throw RefusedEdit("Select what is to be flipped. Ctrl+M takes up the tool that selects.");
    const Clipping image = flipped(clipping_of(document_.settled(), *selection_), axis);
    Patch grid = settled_grid();
    grid.fill(*selection_, blank);
    grid.stamp(image.tiles, selection_->first);
    document_.apply(with_legend_tidied(*document_.settled(),
                                       with_grid(image.level, grid, {}, signs_placed_at(image, selection_->first))));
}

Band EditSession::band_at(Axis axis, Cell cursor) const {
    cursor = clamped_to(settled_grid().cells(), cursor);
    const CellRange range = selection_.value_or(CellRange{cursor, cursor});
    return axis == Axis::x ? Band{axis, range.first.x, size_of(range).x} : Band{axis, range.first.y, size_of(range).y};
}

void EditSession::insert_band(Axis axis, Cell cursor) {
    put_down();
    document_.apply(with_band_inserted(document_.settled(), band_at(axis, cursor)));
    tuned_.reset();
}

void EditSession::delete_band(Axis axis, Cell cursor) {
    put_down();
    replace(with_band_deleted(document_.settled(), band_at(axis, cursor)));
    tuned_.reset();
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

void EditSession::set_setting(const SettingInfo& setting, int value) {
    if (!tuned_) return;
    begin_revision();
    document_.preview(with_setting(document_.settled(), *tuned_, setting, value));
}

/// Only what has settings can be tuned, and an edit may have taken it away.
void EditSession::check_tuned() {
    if (tuned_ && parsed().blueprint().map.info(*tuned_).settings.empty()) tuned_.reset();
}

void EditSession::replace(ParsedLevelFile::Ptr next) {
    put_down();
    selection_.reset();
    document_.apply(std::move(next));
    check_tuned();
}

void EditSession::undo() {
    const bool was_pasting = is_pasting();
    put_down();
    selection_.reset();
    if (!was_pasting) document_.undo();
    check_tuned();
}

void EditSession::redo() {
    put_down();
    selection_.reset();
    document_.redo();
    check_tuned();
}

}  // namespace inkhop
