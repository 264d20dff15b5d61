#include "inkhop/formats/level_grid.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dialect_choice.hpp"
#include "grid_faults.hpp"
#include "named_start.hpp"

namespace inkhop {
namespace {

/// Writes the grid into `blueprint`. Returns the cell of the first thing past the limit, if there is one.
std::optional<Cell> fill_map(const GridCensus& census, const Legend& legend, Blueprint& blueprint) {
    const LevelLayout& layout = census.layout;
    TileMap& map = blueprint.map;
    map = TileMap(std::max(census.width, 1), std::max(static_cast<int>(layout.rows.size()), 1));
    int things = 0;
    std::optional<Cell> one_too_many;
    std::vector<GridCell> cells;
    for (int row = 0; row < std::ssize(layout.rows) && !one_too_many; ++row) {
        split_row(layout.rows[static_cast<std::size_t>(row)].text, layout.separator, cells);
        visit_runs(cells, [&](int column, int length, char32_t character) {
            const auto found = legend.find(character);
            if (found == legend.end()) return;
            const Meaning& meaning = found->second;
            const bool is_thing = tile_info(meaning.symbol).role != Role::terrain;
            for (const Cell cell : CellRange{{column, row}, {column + length - 1, row}}) {
                map.set(cell, meaning.symbol);
                if (meaning.settings) blueprint.settings.set(map.index_of(cell), meaning.settings);
                if (is_thing && ++things == TileMap::max_things + 1) one_too_many = cell;
            }
        });
    }
    return one_too_many;
}

}  // namespace

std::optional<GridReading> read_grid(const LevelLayout& layout, const GridKeys& keys, Blueprint& blueprint,
                                     Diagnostics& diagnostics) {
    const std::optional<GridCensus> census = take_census(layout, keys.legend, diagnostics);
    if (!census) return std::nullopt;
    std::optional<Dialect> chosen = keys.dialect;
    if (!chosen) chosen = keys.start ? Dialect::inkhop : choose_dialect(*census, diagnostics);
    GridReading reading{chosen ? *chosen : likeliest_dialect(*census), keys.legend};
    reading.legend.insert(legend_of(reading.dialect).begin(), legend_of(reading.dialect).end());

    if (chosen && !keys.start) check_one_start(*census, reading.legend, diagnostics);
    report_unknown_characters(*census, reading.legend, diagnostics);
    warn_of_uneven_rows(*census, diagnostics);
    if (reading.dialect == Dialect::monogame) warn_of_unmodelled(*census, diagnostics);

    const std::optional<Cell> one_too_many = fill_map(*census, reading.legend, blueprint);
    if (keys.start) reading.named_start = place_named_start(*keys.start, *census, blueprint, diagnostics);
    if (!one_too_many) return reading;
    diagnostics.error(
        census->place(*one_too_many),
        fmt::format("there are too many things (cells that are not terrain); the limit is {}", TileMap::max_things));
    return std::nullopt;
}

}  // namespace inkhop
