#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "inkhop/sim/tile_map.hpp"

namespace inkhop {

/// What a cell is part of, which decides how it is dressed.
enum class SketchPart : std::uint8_t { land, deep_land, building, trunk, crown };

/// What lies under a gap.
enum class PitFloor : std::uint8_t { soft, spiked, open };

/// A level being laid from left to right. Whatever would leave the map is dropped and spoils the sketch, so that a set
/// piece need not work out beforehand whether it fits: it is tried on a copy.
class FlowSketch {
public:
    /// Kept clear above the highest ground and below the lowest.
    static constexpr int sky_rows = 7;
    static constexpr int cellar_rows = 6;

    FlowSketch(Vec2i size, int surface_row, PitFloor pit_floor);

    /// Where the hero would stand in the first column that is not laid yet.
    Cell foot() const { return {x_, surface_ - 1}; }
    /// Whether all fits, with that many columns to spare.
    bool fits(int spare_columns) const { return !spoilt_ && x_ + spare_columns <= map_.width(); }

    // Each of these lays columns, and returns where the hero would stand in the first.
    Cell flat(int columns);
    /// One row higher or lower for each run, of that many columns. `over` goes along the top of the slope.
    Cell rise(std::span<const int> runs, Tile over = Tile::empty);
    Cell fall(std::span<const int> runs, Tile over = Tile::empty);
    /// The ground beyond it is `rows_up` higher.
    Cell gap(int columns, int rows_up = 0);
    /// Likewise, as far as where he will stand beyond it.
    void gap_to(Cell landing) { gap(landing.x - x_, foot().y - landing.y); }
    void cliff(int rows_up) { surface_ -= rows_up; }

    void put(Cell cell, Tile tile, SketchPart part = SketchPart::building);
    void fill(const CellRange& cells, Tile tile, SketchPart part = SketchPart::building);
    /// Only into open air.
    void put_star(Cell cell);
    /// Somewhere off the plain way that would suit a big star.
    void offer_prize(Cell cell);

    /// Puts the body of the land under its surface. Over open pits it is islands.
    void fill_land();

    const TileMap& map() const { return map_; }
    SketchPart part_at(Cell cell) const { return parts_[map_.index_of(cell)]; }
    const std::vector<Cell>& prizes() const { return prizes_; }
    /// The row of the top of the land in that column, if it has any.
    std::optional<int> surface_at(int x) const;

private:
    void lay(Tile top, int row);
    int island_bottom(int x) const;

    TileMap map_;
    std::vector<SketchPart> parts_;
    std::vector<std::optional<int>> surfaces_;
    std::vector<Cell> prizes_;
    PitFloor pit_floor_;
    int x_ = 0;
    int surface_;
    bool spoilt_ = false;
};

}  // namespace inkhop
