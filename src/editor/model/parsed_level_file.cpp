#include "inkhop/editor/model/parsed_level_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "inkhop/core/utf8.hpp"
#include "inkhop/formats/level_text.hpp"

namespace inkhop {
namespace {

std::vector<Cell> cells_with(const TileMap& map, Tile tile) {
    const char symbol = tile_info(tile).symbol;
    std::vector<Cell> cells;
    for (const Cell cell : map.cells()) {
        if (map.symbol(cell) == symbol) cells.push_back(cell);
    }
    return cells;
}

}  // namespace

ParsedLevelFile::Ptr ParsedLevelFile::read(std::string bytes, std::optional<Dialect> usual, Diagnostics& diagnostics) {
    auto result = std::make_shared<ParsedLevelFile>();
    std::optional<Blueprint> blueprint = read_blueprint(bytes, {.usual_dialect = usual}, result->source_);
    diagnostics = result->faults();
    if (!blueprint) return nullptr;
    result->bytes_ = std::move(bytes);
    result->blueprint_ = std::move(*blueprint);
    result->spell_out_grid();
    return result;
}

void ParsedLevelFile::spell_out_grid() {
    grid_ = Patch({blueprint_.map.width(), blueprint_.map.height()});
    const char32_t dot = dot_is_blank() ? '.' : blank;
    std::vector<GridCell> cells;
    Cell cell;
    for (const Line& row : layout().rows) {
        split_row(row.text, layout().separator, cells);
        for (const GridCell& written : cells) {
            if (written.character == blank || written.character == dot) {
                lead_of_dots_ += written.character == blank ? -1 : 1;
            } else {
                grid_.set(cell, written.character);
                if (blueprint_.map.info(cell).role != Role::terrain) ++things_;
            }
            if (written.overfull) grid_.set(cell, replacement_character);
            ++cell.x;
        }
        cell = {0, cell.y + 1};
    }
    // A start that the header places is shown as if it were written, so that every tool can work on it.
    const auto start = std::find_if(legend().begin(), legend().end(), [](const auto& entry) {
        return tile_info(entry.second.symbol).tile == Tile::start;
    });
    if (named_start() && start != legend().end()) grid_.set(*named_start(), start->first);
}

const TileInfo* ParsedLevelFile::tile_of(char32_t character) const {
    const auto found = legend().find(character);
    return found == legend().end() ? nullptr : &tile_info(found->second.symbol);
}

std::vector<Cell> ParsedLevelFile::signs() const {
    std::vector<Cell> cells = cells_with(blueprint_.map, Tile::sign);
    std::stable_sort(cells.begin(), cells.end(), [](Cell a, Cell b) { return a.x < b.x; });
    return cells;
}

std::vector<std::string> ParsedLevelFile::header_values(std::string_view key) const {
    std::vector<std::string> values;
    for (const Entry& entry : layout().header) {
        if (entry.name == key) values.emplace_back(entry.value.text);
    }
    if (key == "name" && values.empty() && layout().title) values.emplace_back(layout().title->text);
    return values;
}

std::optional<Cell> ParsedLevelFile::cell_at(Place place) const {
    const auto row = std::find_if(layout().rows.begin(), layout().rows.end(),
                                  [&](const Line& line) { return line.number == place.line; });
    if (row == layout().rows.end()) return std::nullopt;
    Cell cell{0, static_cast<int>(row - layout().rows.begin())};
    while (cell.x + 1 < grid_.size().x && place_of(layout(), cell.x, cell.y).column < place.column) ++cell.x;
    return cell;
}

std::string new_level_text(std::string_view name) {
    Patch grid({26, 15});
    grid.fill({{0, 13}, {25, 14}}, '#');
    grid.set({2, 12}, '+');
    grid.set({23, 12}, 'X');
    return fmt::format("name: {}\ntheme: green\nabilities: stroke cling\n\n{}", printable(name), patch_to_text(grid));
}

}  // namespace inkhop
