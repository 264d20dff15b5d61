#include "inkhop/editor/model/thing_settings.hpp"

#include <fmt/format.h>

#include "inkhop/editor/model/legend_edits.hpp"

namespace inkhop {
namespace {

/// Some settings cannot stand together in a legend, and the one that was just changed wins.
TileSettings reconciled(const TileInfo& info, TileSettings settings, Setting changed) {
    if (info.role == Role::mover && !is_cannon(info.tile) && settings.period_ticks > 0) {
        if (changed == Setting::speed) settings.period_ticks = 0;
        if (changed == Setting::period) settings.speed = info.usual.speed;
    }
    if (info.has(Trait::swaps) && settings.period_ticks == 0 && settings.phase_ticks > 0) {
        if (changed == Setting::phase) throw RefusedEdit("A block's phase delays its beat, so give it a period first.");
        settings.phase_ticks = 0;
    }
    return settings;
}

}  // namespace

std::vector<const SettingInfo*> settings_taken_at(const ParsedLevelFile& parsed, Cell cell) {
    std::vector<const SettingInfo*> taken;
    for (const SettingInfo& each : setting_table) {
        if (parsed.blueprint().map.info(cell).settings.has(each.setting)) taken.push_back(&each);
    }
    return taken;
}

std::vector<Cell> thing_at(const ParsedLevelFile& parsed, Cell cell) {
    const TileInfo& info = parsed.blueprint().map.info(cell);
    const bool is_wall =
        (info.role == Role::fixture && info.collision == Collision::solid) || info.settings.has(Setting::look);
    if (!is_wall && info.tile != Tile::lift && info.tile != Tile::lift_vertical) return {cell};
    const CellRange all = parsed.grid().cells();
    const CellRange room = is_wall ? all : CellRange{{0, cell.y}, {all.last.x, cell.y}};
    std::vector<Cell> cells = parsed.grid().piece(room).flood(cell.shifted(0, -room.first.y), blank);
    for (Cell& each : cells) each.y += room.first.y;
    return cells;
}

ParsedLevelFile::Ptr with_setting(const ParsedLevelFile::Ptr& old, Cell cell, const SettingInfo& setting, int value) {
    const TileInfo& info = old->blueprint().map.info(cell);
    if (!info.settings.has(setting.setting)) throw RefusedEdit(fmt::format("'{}' has no {}.", info.name, setting.name));
    TileSettings settings = old->blueprint().settings_at(cell);
    settings.*setting.member = value < setting.least ? info.usual.*setting.member : std::min(value, setting.most);
    const Meaning meaning{info.symbol, reconciled(info, settings, setting.setting)};
    const char32_t was = old->grid().at(cell);
    if (means_the_same(meaning, old->legend().at(was))) return old;

    const std::vector<Cell> cells = thing_at(*old, cell);
    Patch grid = old->grid();
    for (const Cell each : cells) grid.set(each, blank);
    Speller speller(old);
    // The only user of an entry keeps its character.
    if (!speller.known_character(meaning) && !characters_in(grid).contains(was)) {
        if (ParsedLevelFile::Ptr rewritten = with_entry(old, was, meaning)) return rewritten;
    }
    const char32_t character = speller.character_for(meaning);
    for (const Cell each : cells) grid.set(each, character);
    return with_legend_tidied(*old, with_grid(speller.finish(), grid));
}

}  // namespace inkhop
