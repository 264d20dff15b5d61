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

}  // namespace

std::optional<char> find_separator(std::string_view text) {
    for (const char separator : {'\t', ',', ';'}) {
        if (is_separated_by(text, separator)) return separator;
    }
    return std::nullopt;
}

std::string_view without_sheet_padding(std::string_view line, std::optional<char> separator) {
    line = trim_back(line);
    if (!separator) return line;
    while (line.ends_with(*separator)) line = trim_back(line.substr(0, line.size() - 1));
    return unquoted(line);
}

}  // namespace inkhop
