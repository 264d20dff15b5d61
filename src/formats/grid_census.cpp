#include "grid_census.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace inkhop {
namespace {

void count_row(GridCensus& census, const std::vector<GridCell>& cells, int row) {
    visit_runs(cells, [&](int column, int length, char32_t character) {
        GridCensus::Use& use = census.uses[character];
        if (use.count == 0) use.first = {column, row};
        if (use.count <= 1) use.second = {column + 1 - use.count, row};
        use.count += length;
    });
    census.row_widths.push_back(static_cast<int>(cells.size()));
    census.width = std::max(census.width, census.row_widths.back());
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
                              "a spreadsheet's cell holds one tile at most");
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
