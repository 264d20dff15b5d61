#pragma once

#include <vector>

#include "inkhop/sim/grid.hpp"

namespace inkhop {

/// Where a search took the hero. Each list of cells is in reading order.
struct Reach {
    std::vector<Cell> passed;  ///< his box overlapped these, alive
    std::vector<Cell> stood;   ///< he stood in these: the ground or the lift is at the cell's bottom
    std::vector<Vec2i> route;  ///< his feet before the winning route and after each tick of it, in 1/256 px

    /// Whether a survey ran to its end. The lists below need one, but a search for every star lists those it missed.
    bool surveyed = false;
    std::vector<Cell> unreached_stars;
    std::vector<Cell> unreached_keys;
    std::vector<Cell> unreached_exits;
};

}  // namespace inkhop
