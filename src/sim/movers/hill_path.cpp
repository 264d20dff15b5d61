#include "inkhop/sim/movers/hill_path.hpp"

#include <algorithm>
#include <optional>

namespace inkhop {

HillPath::HillPath(const TileMap& map, const Grid& grid, const Slopes& slopes, Cell floor,
                   FunctionRef<bool(Cell)> is_floor)
    : cells_{floor}, cell_width_(grid.tile.x) {
    const auto height_at_side = [&](Cell cell, int way) {
        const Boxi box = grid.box_of(cell);
        return map.is_slope(cell) ? slopes.surface_at(cell, way < 0 ? box.left : box.right) : box.top;
    };
    const auto next_to = [&](Cell cell, int way) -> std::optional<Cell> {
        for (const Cell next : CellRange{cell.shifted(way, -1), cell.shifted(way, 1)}) {
            if (is_floor(next) && height_at_side(next, -way) == height_at_side(cell, way)) return next;
        }
        return std::nullopt;
    };
    for (const int way : {-1, 1}) {
        std::reverse(cells_.begin(), cells_.end());
        while (const std::optional<Cell> next = next_to(cells_.back(), way)) cells_.push_back(*next);
    }

    for (const Cell cell : cells_) heights_.push_back(height_at_side(cell, -1));
    heights_.push_back(height_at_side(cells_.back(), 1));
    const auto [top, bottom] = std::minmax_element(heights_.begin(), heights_.end());
    bounds_ = {grid.box_of(cells_.front()).left, *top, grid.box_of(cells_.back()).right, *bottom};
}

Fixed HillPath::ground_at(Fixed x) const {
    const auto cell = static_cast<std::size_t>((x - bounds_.left) / cell_width_);
    return heights_[cell] + (heights_[cell + 1] - heights_[cell]) * ((x - bounds_.left) % cell_width_) / cell_width_;
}

}  // namespace inkhop
