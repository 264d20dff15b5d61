#pragma once

#include <string>

#include "inkhop/sim/grid.hpp"
#include "inkhop/sim/tile.hpp"

namespace inkhop {

/// A grid of `TileInfo::symbol` characters. Left and right of it is solid at every height; above and below is empty.
class TileMap {
public:
    static constexpr int max_width = 4096;
    static constexpr int max_height = 1024;
    static constexpr int max_things = 20'000;

    TileMap() : TileMap(1, 1) {}
    TileMap(int width, int height)
        : width_(width), height_(height), symbols_(static_cast<std::size_t>(width) * height, '.') {}

    int width() const { return width_; }
    int height() const { return height_; }
    CellRange cells() const { return {{0, 0}, {width_ - 1, height_ - 1}}; }
    bool contains(Cell cell) const { return cell.x >= 0 && cell.x < width_ && cell.y >= 0 && cell.y < height_; }

    /// Where a cell inside the map comes in reading order.
    std::size_t index_of(Cell cell) const { return cell.y * width_ + cell.x; }
    std::size_t cell_count() const { return symbols_.size(); }

    char symbol(Cell cell) const {
        if (cell.x < 0 || cell.x >= width_) return '#';
        return cell.y < 0 || cell.y >= height_ ? '.' : symbols_[index_of(cell)];
    }
    const TileInfo& info(Cell cell) const { return tile_info(symbol(cell)); }
    Tile tile(Cell cell) const { return info(cell).tile; }
    /// Whether it can ever be: a door counts, and so does the outline of a block.
    bool is_solid(Cell cell) const { return info(cell).collision == Collision::solid; }
    /// Whether that tile holds what comes down on it, at least at times.
    bool can_stand_on(Cell cell) const { return info(cell).collision != Collision::passable || is_ladder_top(cell); }
    /// Solid for good.
    bool is_wall(Cell cell) const { return is_solid(cell) && !info(cell).has(Trait::changes_collision); }
    bool is_slope(Cell cell) const { return info(cell).has(Trait::slopes); }
    bool is_door(Cell cell) const { return info(cell).has(Trait::unlocks); }
    bool is_ladder_top(Cell cell) const {
        return tile(cell) == Tile::ladder && tile(cell.shifted(0, -1)) != Tile::ladder;
    }

    /// `cell` must be inside the map.
    void set(Cell cell, char symbol) { symbols_[index_of(cell)] = symbol; }

    friend bool operator==(const TileMap&, const TileMap&) = default;

private:
    int width_;
    int height_;
    std::string symbols_;
};

}  // namespace inkhop
