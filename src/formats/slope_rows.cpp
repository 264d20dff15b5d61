#include "slope_rows.hpp"

#include <algorithm>

#include "inkhop/core/utf8.hpp"
#include "title.hpp"

namespace inkhop {

void warn_of_slope_rows(std::string_view text, const LevelLayout& layout, const Legend& defined,
                        Diagnostics& diagnostics) {
    if (layout.rows.empty() || layout.separator) return;
    LineReader reader(text);
    while (const std::optional<Line> line = reader.next_filled()) {
        if (line->number < layout.rows.front().number - 1 || !is_comment(line->text)) continue;
        if (line->number > layout.rows.back().number + 1) return;
        const std::string_view written = trim_back(line->text);
        const auto below = std::partition_point(layout.rows.begin(), layout.rows.end() - 1,
                                                [&](const Line& row) { return row.number < line->number; });
        // Prose has a space after the slashes. A row has more tiles, or is as wide as its neighbour.
        const bool row_like = !trim_front(written).starts_with("// ") ||
                              from_utf8(written).size() == from_utf8(trim_back(below->text)).size();
        const bool has_ground = written.find_first_of("#.") != std::string_view::npos;
        if (!row_like || !has_ground || written.size() > TileMap::max_width || !is_all_tiles_today(written, defined))
            continue;
        diagnostics.warning(Token{*line, trim_front(written)}.place(),
                            "this line begins // and so is a comment; if it is a row of slopes, give the first another "
                            "character, as in 'legend: L=slope-up'");
    }
}

}  // namespace inkhop
