#pragma once

#include <vector>

#include "inkhop/sim/tile_map.hpp"

namespace inkhop {

/// Which cells a map's flaps cover. A cell holds one character, so a sheet also covers any row of things that runs from
/// it to more of itself or to ground.
class Flaps {
public:
    using Sheet = int;
    static constexpr Sheet none = 0;

    explicit Flaps(const TileMap& map);

    bool any() const { return !sheet_at_.empty(); }
    Sheet sheet_at(Cell cell) const { return any() && cells_.contains(cell) ? sheet_at_[index_of(cell)] : none; }
    int sheet_count() const { return static_cast<int>(tells_.size()); }
    /// Whether this cell has its sheet's curled corner.
    bool has_tell(Cell cell) const;

    /// Leaves a back wall where each flap was.
    void lift_all(TileMap& map) const;

private:
    std::size_t index_of(Cell cell) const {
        return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(cells_.last.x + 1) +
               static_cast<std::size_t>(cell.x);
    }
    void trace_sheet(const TileMap& map, Cell first);

    CellRange cells_;
    std::vector<Sheet> sheet_at_;  ///< by cell; empty if the map has no flap
    std::vector<Cell> tells_;      ///< by sheet, from the first
};

}  // namespace inkhop
