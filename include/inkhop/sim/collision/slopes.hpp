#pragma once

#include <cstdint>
#include <vector>

#include "inkhop/sim/tile_map.hpp"

namespace inkhop {

/// The surfaces of a map's slopes. A run of n like cells in a row spans one tile of height.
class Slopes {
public:
    Slopes(const TileMap& map, const Grid& grid);

    bool any() const { return !runs_.empty(); }
    /// These take a cell that is a slope.
    int run_length(Cell cell) const { return run_of(cell).length; }
    /// -1 if it falls to the left, and 1 if to the right.
    int downhill(Cell cell) const { return map_.tile(cell) == Tile::slope_up ? -1 : 1; }
    /// The surface at `x`, or at the cell's nearer side. It is rounded upward, so even the tip has some height.
    Fixed surface_at(Cell cell, Fixed x) const;
    /// The highest part of the surface that lies under the box: where the box would rest.
    Fixed top_under(Cell cell, const Boxi& box) const {
        return surface_at(cell, downhill(cell) < 0 ? box.right : box.left);
    }

private:
    struct Run {
        std::uint16_t first_column;
        std::uint16_t length;
    };

    const Run& run_of(Cell cell) const { return runs_[map_.index_of(cell)]; }

    const TileMap& map_;
    Grid grid_;
    std::vector<Run> runs_;  ///< by cell; empty if the map has no slope
};

}  // namespace inkhop
