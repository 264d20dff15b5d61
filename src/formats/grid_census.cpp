#include "grid_census.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace inkhop {
namespace {

void count_row(GridCensus& census, const std::vector<GridCell>& cells, int row) {
    const int width = static_cast<int>(cells.size());
    const auto comment = census.layout.row_comments.find(row);
    const bool has_comment = comment != census.layout.row_comments.end();
    // The letters of a comment that has been called an error are not faults of their own.
    const int counted = has_comment && comment->second.severity == Severity::error ? comment->second.column : width;
    visit_runs(cells, [&](int column, int length, char32_t character) {
        if (column >= counted) return;
        GridCensus::Use& use = census.uses[character];
        if (use.count == 0) use.first = {column, row};
        if (use.count <= 1) use.second = {column + 1 - use.count, row};
        use.count += length;
    });
    census.row_widths.push_back(has_comment ? comment->second.column : width);
    census.width = std::max(census.width, width);
}

std::string overfull_message(std::string_view row, char separator) {
    if (row.find(separator) != std::string_view::npos) return "a spreadsheet's cell holds one tile at most";
    const char* const name = separator == '\t' ? "tabs" : separator == ',' ? "commas" : "semicolons";
    return fmt::format("this row has no {} between its tiles, as the other rows have", name);
}

bool check_size(const GridCensus& census, int row, Diagnostics& diagnostics) {
    if (census.width > TileMap::max_width) {
        diagnostics.error(
            census.place({TileMap::max_width, row}),
            fmt::format("this row is too long; the limit is {} x {} tiles", TileMap::max_width, TileMap::max_height));
        return false;
    }
    if (census.uses.size() > census.defined.size() + TileMap::max_things) {
        diagnostics.error(census.place({0, row}), "this is not a level: it has thousands of different characters");
        return false;
    }
    return true;
}

}  // namespace

std::optional<GridCensus> take_census(const LevelLayout& layout, const Legend& defined, Diagnostics& diagnostics) {
    GridCensus census{layout, defined};
    std::vector<GridCell> cells;
    for (int row = 0; row < std::ssize(layout.rows); ++row) {
        split_row(layout.rows[static_cast<std::size_t>(row)].text, layout.separator, cells);
        count_row(census, cells, row);
        const auto overfull = std::find_if(cells.begin(), cells.end(), [](const GridCell& c) { return c.overfull; });
        if (overfull != cells.end()) {
            diagnostics.error(census.place({static_cast<int>(overfull - cells.begin()), row}),
                              overfull_message(layout.rows[static_cast<std::size_t>(row)].text, *layout.separator));
        }
        if (!check_size(census, row, diagnostics)) return std::nullopt;
    }
    return census;
}

void visit_runs(const std::vector<GridCell>& row, FunctionRef<void(int, int, char32_t)> visitor) {
    for (auto run = row.begin(); run != row.end();) {
        const auto end = std::find_if(run, row.end(), [&](const GridCell& c) { return c.character != run->character; });
        visitor(static_cast<int>(run - row.begin()), static_cast<int>(end - run), run->character);
        run = end;
    }
}

}  // namespace inkhop
