#include "inkhop/editor/model/clipping.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "inkhop/editor/model/legend_edits.hpp"
#include "model/splicing.hpp"

namespace inkhop {
namespace {

/// In the order of their texts.
std::vector<Cell> signs_of(const Clipping& clipping) {
    std::vector<Cell> cells;
    for (const Cell cell : clipping.tiles.cells()) {
        const TileInfo* info = clipping.level->tile_of(clipping.tiles.at(cell));
        if (info != nullptr && info->tile == Tile::sign) cells.push_back(cell);
    }
    std::stable_sort(cells.begin(), cells.end(), [](Cell a, Cell b) { return a.x < b.x; });
    return cells;
}

void swap_characters(Patch& patch, const std::map<char32_t, char32_t>& swaps) {
    for (const Cell cell : patch.cells()) {
        if (const auto found = swaps.find(patch.at(cell)); found != swaps.end()) patch.set(cell, found->second);
    }
}

struct PastedHeader {
    Legend legend;
    std::optional<Dialect> dialect;
    std::vector<std::string> signs;
};

PastedHeader pasted_header(std::string_view text) {
    PastedHeader header;
    Diagnostics faults;
    LineReader reader(text);
    while (const std::optional<Line> line = reader.next()) {
        const std::optional<Entry> entry = split_entry({*line, trim(line->text)});
        if (!entry) continue;
        if (entry->name == "legend") read_legend(entry->value, header.legend, faults);
        if (entry->name == "sign") header.signs.emplace_back(entry->value.text);
        if (entry->name != "dialect") continue;
        if (const auto index = entry->value.one_of(dialect_names, "a dialect", faults))
            header.dialect = static_cast<Dialect>(*index);
    }
    if (const Diagnostic* fault = faults.first_error())
        throw RefusedEdit(fmt::format("Line {} of the clipboard: {}.", fault->place.line, fault->message));
    return header;
}

Meaning mirror_image(const Meaning& meaning, Axis axis) {
    const auto opposite = []<typename Value>(Value value, Value one, Value other) {
        return value == one ? other : value == other ? one : value;
    };
    const TileInfo& info = tile_info(meaning.symbol);
    Tile tile = info.tile;
    TileSettings settings = settings_of(meaning);
    PageSide side = settings.side();
    if (axis == Axis::x) {
        tile = opposite(tile, Tile::belt_left, Tile::belt_right);
        tile = opposite(tile, Tile::slope_up, Tile::slope_down);
        tile = opposite(tile, Tile::cannon_left, Tile::cannon_right);
        side = opposite(side, PageSide::left, PageSide::right);
    } else {
        tile = opposite(tile, Tile::cannon_up, Tile::cannon_down);
        side = opposite(side, PageSide::top, PageSide::bottom);
    }
    if (info.settings.has(Setting::from)) settings.side_number = static_cast<int>(side);
    return {tile == info.tile ? info.symbol : tile_info(tile).symbol, settings};
}

}  // namespace

Clipping clipping_of(const ParsedLevelFile::Ptr& level, const CellRange& range) {
    Clipping clipping{level, level->grid().piece(range)};
    const std::vector<Cell> signs = level->signs();
    const std::vector<std::string> texts = level->header_values("sign");
    for (std::size_t index = 0; index < signs.size(); ++index) {
        if (!range.contains(signs[index])) continue;
        clipping.signs.push_back(
            {signs[index].shifted(-range.first.x, -range.first.y), index < texts.size() ? texts[index] : ""});
    }
    return clipping;
}

std::string clipping_text(const Clipping& clipping) {
    const Legend& legend = clipping.level->legend();
    const Legend& usual = legend_of(Dialect::inkhop);
    Patch tiles = clipping.tiles;
    const std::set<char32_t> used = characters_in(tiles);
    Legend needed;
    for (const char32_t character : used) {
        if (!legend.contains(character)) continue;
        if (!usual.contains(character) || !means_the_same(usual.at(character), legend.at(character)))
            needed[character] = legend.at(character);
    }
    for (int y = 0; y < tiles.size().y; ++y) {
        if (!tiles.row(y).starts_with(U"//") || !legend.contains('/')) continue;
        tiles.set({0, y}, spare_character(used));
        needed[tiles.at({0, y})] = legend.at('/');
    }
    std::string header;
    for (const auto& [character, meaning] : needed)
        header += header_line("legend", legend_entry(character, meaning), std::nullopt) + '\n';
    std::span<const SignText> signs = clipping.signs;
    while (!signs.empty() && signs.back().text.empty()) signs = signs.first(signs.size() - 1);
    for (const SignText& sign : signs) header += header_line("sign", sign.text, std::nullopt) + '\n';
    return header + patch_to_text(tiles);
}

Clipping clipping_from_text(const ParsedLevelFile::Ptr& level, std::string_view text) {
    std::optional<Patch> tiles = patch_from_text(text);
    if (!tiles) throw RefusedEdit("The clipboard holds no rows of tiles that would fit a level.");
    PastedHeader header = pasted_header(text);
    // A character means what the piece says, or else what it usually does, or else what it does in this level.
    Legend& legend = header.legend;
    for (const Legend* more :
         {&legend_of(header.dialect.value_or(level->dialect())), &legend_of(Dialect::inkhop), &level->legend()}) {
        legend.insert(more->begin(), more->end());
    }
    Speller speller(level);
    const std::set<char32_t> used = characters_in(*tiles);
    for (const char32_t character : used) {
        if (!legend.contains(character)) speller.reserve(character);
    }
    std::map<char32_t, char32_t> swaps;
    for (const char32_t character : used) {
        if (!legend.contains(character)) continue;
        const auto here = level->legend().find(character);
        if (here == level->legend().end() || !means_the_same(here->second, legend.at(character)))
            swaps[character] = speller.character_for(legend.at(character));
    }
    swap_characters(*tiles, swaps);
    Clipping clipping{speller.finish(), std::move(*tiles)};
    const std::vector<Cell> signs = signs_of(clipping);
    for (std::size_t index = 0; index < std::min(signs.size(), header.signs.size()); ++index)
        clipping.signs.push_back({signs[index], std::move(header.signs[index])});
    return clipping;
}

Clipping flipped(const Clipping& clipping, Axis axis) {
    const Cell last = clipping.tiles.cells().last;
    const auto image = [&](Cell cell) {
        return axis == Axis::x ? Cell{last.x - cell.x, cell.y} : Cell{cell.x, last.y - cell.y};
    };
    Speller speller(clipping.level);
    std::map<char32_t, char32_t> swaps;
    for (const char32_t character : characters_in(clipping.tiles)) {
        const auto found = clipping.level->legend().find(character);
        if (found == clipping.level->legend().end()) {
            speller.reserve(character);
        } else if (const Meaning turned = mirror_image(found->second, axis); !means_the_same(turned, found->second)) {
            swaps[character] = speller.character_for(turned);
        }
    }
    Clipping result{speller.finish(), clipping.tiles, clipping.signs};
    for (const Cell cell : clipping.tiles.cells()) result.tiles.set(image(cell), clipping.tiles.at(cell));
    swap_characters(result.tiles, swaps);
    for (SignText& sign : result.signs) sign.cell = image(sign.cell);
    return result;
}

}  // namespace inkhop
