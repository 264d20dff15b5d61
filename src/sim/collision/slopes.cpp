#include "inkhop/sim/collision/slopes.hpp"

#include <algorithm>

namespace inkhop {

Slopes::Slopes(const TileMap& map, const Grid& grid) : map_(map), grid_(grid) {
    for (const Cell cell : map.cells()) {
        if (!map.is_slope(cell) || map.tile(cell.shifted(-1, 0)) == map.tile(cell)) continue;
        Cell last = cell;
        while (map.tile(last.shifted(1, 0)) == map.tile(cell)) ++last.x;
        runs_.resize(map.cell_count());
        for (const Cell part : CellRange{cell, last}) {
            runs_[map.index_of(part)] = {static_cast<std::uint16_t>(cell.x),
                                         static_cast<std::uint16_t>(last.x - cell.x + 1)};
        }
    }
}

Fixed Slopes::surface_at(Cell cell, Fixed x) const {
    const Run& run = run_of(cell);
    const Boxi box = grid_.box_of(cell);
    const std::int64_t width = std::int64_t{run.length} * grid_.tile.x;
    const std::int64_t from_left = std::clamp(x, box.left, box.right) - run.first_column * grid_.tile.x;
    const std::int64_t from_foot = downhill(cell) < 0 ? from_left : width - from_left;
    return box.bottom - static_cast<Fixed>((from_foot * grid_.tile.y + width - 1) / width);
}

}  // namespace inkhop
