#include "spreadsheet.hpp"

#include <algorithm>
#include <cstdlib>

#include "inkhop/formats/level_header.hpp"

namespace inkhop {
namespace {

/// 1 if the line is a row of cells with that separator, -1 if it cannot be, and 0 if it does not tell.
int vote_of(const Line& line, char separator, std::vector<GridCell>& cells) {
    const Token words{line, without_sheet_padding(line.text, separator)};
    if (words.text.empty() || is_comment(words.text) || is_header_line(words)) return 0;
    split_row(line.text, separator, cells);
    if (std::any_of(cells.begin(), cells.end(), [](const GridCell& cell) { return cell.overfull; })) return -1;
    return cells.size() > 1 || trim(line.text).find(separator) != std::string_view::npos ? 1 : 0;
}

bool is_separated_by(std::string_view text, char separator) {
    if (text.find(separator) == std::string_view::npos) return false;
    std::vector<GridCell> cells;
    int lead = 0;
    LineReader reader(text);
    for (auto line = reader.next_filled(); line && std::abs(lead) < TileMap::max_height; line = reader.next_filled()) {
        lead += vote_of(*line, separator, cells);
    }
    return lead > 0;
}

/// Takes the next cell that is not empty off a row, whatever is between the cells.
std::string_view take_listed_cell(std::string_view& row) {
    constexpr std::string_view between = ",;\t \"";
    row.remove_prefix(std::min(row.find_first_not_of(between), row.size()));
    const std::string_view cell = row.substr(0, row.find_first_of(between));
    row.remove_prefix(cell.size());
    return cell;
}

bool is_tile_number(std::string_view cell) {
    if (cell.starts_with('-')) cell.remove_prefix(1);
    return !cell.empty() && cell.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace

std::optional<char> find_separator(std::string_view text) {
    for (const char separator : {'\t', ',', ';'}) {
        if (is_separated_by(text, separator)) return separator;
    }
    return std::nullopt;
}

bool was_typed_after_all(const LevelLayout& layout) {
    if (!layout.separator) return false;
    std::size_t widest_typed = 0;
    std::size_t widest_split = 1;
    std::vector<GridCell> cells;
    for (const Line& row : layout.rows) {
        split_row(row.text, layout.separator, cells);
        if (cells.size() == 1 && cells.front().overfull && row.text.find(*layout.separator) == std::string_view::npos) {
            split_row(row.text, std::nullopt, cells);
            widest_typed = std::max(widest_typed, cells.size());
        } else {
            widest_split = std::max(widest_split, cells.size());
        }
    }
    return widest_typed > widest_split;
}

bool is_grid_of_numbers(const LevelLayout& layout, const Legend& defined) {
    bool has_list = false;
    bool has_long_number = false;
    for (const Line& line : layout.rows) {
        std::string_view row = line.text;
        int count = 0;
        for (std::string_view cell = take_listed_cell(row); !cell.empty(); cell = take_listed_cell(row)) {
            if (!is_tile_number(cell)) return false;
            has_list = has_list || ++count > 1;
            has_long_number = has_long_number || cell.size() > 1;
        }
    }
    const bool has_separators = std::any_of(layout.rows.begin(), layout.rows.end(), [](const Line& row) {
        return row.text.find_first_of(",;\t") != std::string_view::npos;
    });
    return has_list && (defined.empty() || (has_long_number && has_separators));
}

std::string_view without_sheet_padding(std::string_view line, std::optional<char> separator) {
    line = trim_back(line);
    if (!separator) return line;
    while (line.ends_with(*separator)) line = trim_back(line.substr(0, line.size() - 1));
    return unquoted(line);
}

}  // namespace inkhop
