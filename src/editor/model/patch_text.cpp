// Patches on the clipboard.

#include <algorithm>

#include "inkhop/core/utf8.hpp"
#include "inkhop/editor/model/patch.hpp"
#include "inkhop/formats/level_header.hpp"

namespace inkhop {
namespace {

bool is_pasted_row(const Line& line) {
    return !is_comment(line.text) && !is_header_line({line, line.text});
}

std::u32string pasted_row(std::string_view text, std::optional<char> separator) {
    std::vector<GridCell> cells;
    split_row(text, separator, cells);
    std::u32string row;
    for (const GridCell& cell : cells)
        row += cell.character == '.' || is_control(cell.character) ? blank : cell.character;
    return row;
}

}  // namespace

std::string patch_to_text(const Patch& patch) {
    std::string text;
    for (int y = 0; y < patch.size().y; ++y) {
        for (const char32_t character : patch.row(y)) append_utf8(text, character == blank ? '.' : character);
        text += '\n';
    }
    return text;
}

std::optional<Patch> patch_from_text(std::string_view text) {
    const std::optional<char> separator =
        text.find('\t') == std::string_view::npos ? std::nullopt : std::optional('\t');
    std::vector<std::u32string> rows;
    Vec2i size;
    LineReader reader(text);
    while (const std::optional<Line> line = reader.next()) {
        if (!is_pasted_row(*line) || (rows.empty() && trim(line->text).empty())) continue;
        const std::u32string& row = rows.emplace_back(pasted_row(line->text, separator));
        if (row.size() > TileMap::max_width || rows.size() > TileMap::max_height) return std::nullopt;
        if (!row.empty()) size = {std::max(size.x, static_cast<int>(row.size())), static_cast<int>(rows.size())};
    }
    if (size.x == 0) return std::nullopt;
    Patch patch(size);
    for (int y = 0; y < size.y; ++y) {
        int x = 0;
        for (const char32_t character : rows[static_cast<std::size_t>(y)]) patch.set({x++, y}, character);
    }
    return patch;
}

}  // namespace inkhop
