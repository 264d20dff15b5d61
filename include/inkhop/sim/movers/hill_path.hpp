#pragma once

#include <vector>

#include "inkhop/core/function_ref.hpp"
#include "inkhop/sim/collision/slopes.hpp"

namespace inkhop {

/// A stretch of ground with slopes in it, for walkers to follow.
class HillPath {
public:
    /// All that is joined to `floor` without a step, as far as `is_floor` allows.
    HillPath(const TileMap& map, const Grid& grid, const Slopes& slopes, Cell floor, FunctionRef<bool(Cell)> is_floor);

    /// The cells of the ground, from left to right.
    const std::vector<Cell>& cells() const { return cells_; }
    /// From its highest point to its lowest.
    const Boxi& bounds() const { return bounds_; }
    Fixed ground_at(Fixed x) const;

private:
    std::vector<Cell> cells_;
    std::vector<Fixed> heights_;  ///< at the left side of each cell, and at the right of the last
    Boxi bounds_;
    Fixed cell_width_;
};

}  // namespace inkhop
