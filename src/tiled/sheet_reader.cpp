#include "sheet_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "inkhop/tiled/tile_choices.hpp"

namespace inkhop {
namespace {

struct SheetRow {
    Line line;
    int cells = 0;   ///< as written
    int filled = 0;  ///< up to the last that is not blank
    bool has_gap = false;
    bool has_tile = false;  ///< a number, or the name of one of the game's
};

/// The commonest of the three, or a space if there is none.
char sheet_separator(std::string_view text) {
    char separator = ' ';
    std::ptrdiff_t most = 0;
    for (const char candidate : {',', ';', '\t'}) {
        const std::ptrdiff_t count = std::count(text.begin(), text.end(), candidate);
        if (count > most) most = count, separator = candidate;
    }
    return separator;
}

/// Gives `visit` each cell's text, without spaces and quotes, and its column from 0.
template <typename Visit>
void visit_cells(std::string_view row, char separator, const Visit& visit) {
    for (int column = 0;; ++column) {
        if (separator == ' ') row = trim(row);
        const std::string_view cell = row.substr(0, row.find(separator));
        visit(trim(unquoted(trim(cell))), column);
        if (cell.size() == row.size()) return;
        row.remove_prefix(cell.size() + 1);
    }
}

bool looks_like_a_tile(std::string_view cell) {
    return parse_number(cell) || std::find(tile_names().begin(), tile_names().end(), cell) != tile_names().end();
}

/// Leaves out comments, Excel's `sep=` line, and the blank rows that a spreadsheet adds.
std::vector<SheetRow> sheet_rows(std::string_view text, char separator) {
    std::vector<SheetRow> rows;
    std::int64_t tiles = 0;
    std::int64_t others = 0;
    LineReader reader(text);
    constexpr std::size_t most_rows = std::size_t{4} * TileMap::max_height;
    for (auto line = reader.next_filled(); line && rows.size() <= most_rows; line = reader.next_filled()) {
        if (is_comment(line->text) || line->text.starts_with("sep=")) continue;
        SheetRow row{*line};
        visit_cells(line->text, separator, [&](std::string_view cell, int column) {
            row.cells = column + 1;
            if (cell.empty()) return;
            row.has_gap = row.has_gap || column > row.filled;
            row.filled = column + 1;
            const bool is_tile = looks_like_a_tile(cell);
            row.has_tile = row.has_tile || is_tile;
            ++(is_tile ? tiles : others);
        });
        if (row.filled > 0 || row.cells > 1) rows.push_back(row);
    }
    if (tiles * 3 <= others || std::none_of(rows.begin(), rows.end(), [](const SheetRow& r) { return r.cells > 1; })) {
        throw MapError("this is neither a Tiled map nor a sheet of tile numbers");
    }
    if (rows.size() > most_rows) {
        throw MapError(fmt::format("the sheet has more than the {} rows that a level can hold", TileMap::max_height));
    }
    while (rows.back().filled == 0) rows.pop_back();
    // Where blank cells are open air, so is a blank row.
    if (std::none_of(rows.begin(), rows.end(), [](const SheetRow& row) { return row.has_gap; })) {
        std::erase_if(rows, [](const SheetRow& row) { return row.filled == 0; });
    }
    return rows;
}

class SheetNumbering {
public:
    Gid gid_for(const Token& cell) {
        const std::optional<double> number = parse_number(cell.text);
        if (cell.text.empty() || number == -1) return 0;
        if (!number && is_ascii_letter(static_cast<unsigned char>(cell.text.front()))) return gid_named(cell.text);
        // Tiled writes the flips into the number, and then prints it with a sign.
        const bool fits = number && *number == std::floor(*number) && *number >= std::numeric_limits<int>::min() &&
                          *number <= std::numeric_limits<Gid>::max() && cell.text.find(',') == std::string_view::npos;
        const auto bits = static_cast<Gid>(static_cast<std::int64_t>(fits ? *number : -1));
        if ((bits & gid_without_flips) + 1 < first_named_gid) return bits + 1;
        throw MapError(fmt::format("{}: {} is not a tile's number; they count from 0, with -1 for none",
                                   in_words(cell.place()), in_quotes(cell.text)));
    }

    std::shared_ptr<const Tileset> named_tiles() const {
        auto tileset = std::make_shared<Tileset>();
        for (const auto& [name, number] : numbers_) tileset->tiles[number].class_name = name;
        return tileset;
    }

private:
    Gid gid_named(std::string_view name) {
        if (numbers_.size() > TileMap::max_things) throw MapError("the sheet has thousands of different words");
        return first_named_gid + numbers_.try_emplace(name, static_cast<Gid>(numbers_.size())).first->second;
    }

    std::map<std::string_view, Gid> numbers_;
};

}  // namespace

TiledMap read_sheet(std::string_view text) {
    const char separator = sheet_separator(text);
    const std::vector<SheetRow> rows = sheet_rows(text, separator);
    const SheetRow& widest =
        *std::max_element(rows.begin(), rows.end(), [](const auto& a, const auto& b) { return a.filled < b.filled; });
    TiledMap map;
    map.size = {widest.filled, static_cast<int>(rows.size())};
    check_map_size(map.size.x, map.size.y);

    Chunk chunk{{}, map.size};
    SheetNumbering numbering;
    for (const SheetRow& row : rows) {
        if (row.cells < widest.filled) {
            throw MapError(fmt::format("line {} has {} of the {} cells that line {} has; every row must be whole",
                                       row.line.number, row.cells, widest.filled, widest.line.number));
        }
        visit_cells(row.line.text, separator, [&](std::string_view cell, int column) {
            if (column < widest.filled) chunk.gids.push_back(numbering.gid_for({row.line, cell}));
        });
    }
    const auto is_words = [](const SheetRow& row) { return row.filled > 0 && !row.has_tile; };
    if (const auto words = std::find_if(rows.begin(), rows.end(), is_words); words != rows.end()) {
        map.warnings.push_back(fmt::format(
            "line {} is only words, and is read as a row of tiles; delete it if it is a heading", words->line.number));
    }
    map.tilesets = {{1, std::make_shared<Tileset>()}, {first_named_gid, numbering.named_tiles()}};
    map.layers.emplace_back().chunks.push_back(std::move(chunk));
    return map;
}

}  // namespace inkhop
