// Rows of the grid, typed or saved from a spreadsheet.

#include "inkhop/core/utf8.hpp"
#include "inkhop/formats/level_layout.hpp"
#include "inkhop/sim/tile_map.hpp"

namespace inkhop {
namespace {

char32_t take_character(std::string_view& text) {
    if (static_cast<unsigned char>(text.front()) < 0x80) {  // the usual case, and millions of times over
        const char ascii = text.front();
        text.remove_prefix(1);
        return static_cast<char32_t>(ascii);
    }
    const char32_t character = take_utf8(text).value_or(replacement_character);
    return character == U'\u00A0' ? ' ' : character;
}

GridCell take_plain_cell(std::string_view& row) {
    const std::string_view before = row;
    const char32_t character = take_character(row);
    return {character, before.substr(0, before.size() - row.size())};
}

GridCell take_sheet_cell(std::string_view& row, char separator) {
    const bool quoted = row.size() >= 3 && row[0] == '"' && row[1] == separator && row[2] == '"';
    const std::string_view text = row.substr(0, row.find(separator, quoted ? 3 : 0));
    row.remove_prefix(std::min(text.size() + 1, row.size()));
    std::string_view content = trim(unquoted(trim(text)));
    const char32_t character = content.empty() ? ' ' : take_character(content);
    return {character, text, !content.empty()};
}

}  // namespace

void split_row(std::string_view row, std::optional<char> separator, std::vector<GridCell>& cells) {
    cells.clear();
    row = trim_back(row);
    while (separator && row.ends_with(*separator)) row = trim_back(row.substr(0, row.size() - 1));
    while (!row.empty() && cells.size() <= TileMap::max_width) {
        cells.push_back(separator ? take_sheet_cell(row, *separator) : take_plain_cell(row));
    }
    while (row.empty() && !cells.empty() && cells.back().character == ' ') cells.pop_back();
}

Place place_of(const LevelLayout& layout, int column, int row) {
    if (row < 0 || row >= std::ssize(layout.rows)) return {};
    const Line& line = layout.rows[static_cast<std::size_t>(row)];
    if (!layout.separator) return {line.number, column + 1};
    std::string_view rest = line.text;
    for (int skipped = 0; skipped < column && !rest.empty(); ++skipped) take_sheet_cell(rest, *layout.separator);
    return Token{line, rest}.place();
}

}  // namespace inkhop
