#pragma once

#include <cstdint>

#include "inkhop/sim/fixed.hpp"

namespace inkhop {

/// A place in the tile map: column x, row y.
struct Cell {
    int x = 0;
    int y = 0;

    constexpr Cell shifted(int columns, int rows) const { return {x + columns, y + rows}; }
    constexpr Cell shifted(Vec2i by) const { return shifted(by.x, by.y); }
    friend constexpr bool operator==(Cell, Cell) = default;
};

/// A rectangle of cells, both corners included. It is walked row by row from the top, each row from the left.
struct CellRange {
    Cell first;
    Cell last;

    struct Iterator {
        Cell cell;
        int left = 0;
        int right = 0;

        constexpr Cell operator*() const { return cell; }
        constexpr Iterator& operator++() {
            cell = cell.x < right ? cell.shifted(1, 0) : Cell{left, cell.y + 1};
            return *this;
        }
        constexpr bool operator!=(const Iterator& end) const { return cell.y < end.cell.y; }
    };

    constexpr Iterator begin() const { return {first, first.x, last.x}; }
    constexpr Iterator end() const { return {{first.x, first.x <= last.x ? last.y + 1 : first.y}}; }
    constexpr bool contains(Cell cell) const {
        return cell.x >= first.x && cell.x <= last.x && cell.y >= first.y && cell.y <= last.y;
    }
    constexpr CellRange clipped_to(const CellRange& other) const {
        return {{std::max(first.x, other.first.x), std::max(first.y, other.first.y)},
                {std::min(last.x, other.last.x), std::min(last.y, other.last.y)}};
    }
};

/// Finds which tile a position is in with a multiplication, since a tick asks this dozens of times.
/// It is exact for any position and for tiles of 32 to 256 whole pixels.
class TileDivisor {
public:
    explicit constexpr TileDivisor(Fixed tile)
        : offset_px_(std::int64_t{tile / one_pixel} * offset_tiles),
          inverse_((std::int64_t{1} << precision) / (tile / one_pixel) + 1) {}

    constexpr int operator()(Fixed position) const {
        return static_cast<int>(((position >> fraction_bits) + offset_px_) * inverse_ >> precision) - offset_tiles;
    }

private:
    static constexpr int precision = 36;
    static constexpr int offset_tiles = 1 << 18;  ///< makes every position positive

    std::int64_t offset_px_;
    std::int64_t inverse_;
};

/// Converts between cells and positions for one size of tile.
struct Grid {
    Vec2i tile;
    TileDivisor column_at{tile.x};
    TileDivisor row_at{tile.y};

    constexpr Cell cell_at(Vec2i point) const { return {column_at(point.x), row_at(point.y)}; }
    constexpr Boxi box_of(Cell cell) const { return Boxi::at({cell.x * tile.x, cell.y * tile.y}, tile); }
    constexpr Boxi box_of(const CellRange& cells) const { return box_of(cells.first).joined_with(box_of(cells.last)); }
    constexpr CellRange cells_in(const Boxi& box) const {
        return {cell_at(box.corner()), cell_at({box.right - 1, box.bottom - 1})};
    }

    /// Things are measured for a 48 px tile. This fits such a size to the tile in use, and keeps it even so that
    /// it can be centred exactly.
    constexpr Vec2i fitted(Vec2i size_px) const { return {size_px.x * tile.x / 96 * 2, size_px.y * tile.y / 96 * 2}; }
    constexpr Boxi centred_in(Cell cell, Vec2i size_px) const {
        return Boxi::at(box_of(cell).centre() - fitted(size_px) / 2, fitted(size_px));
    }
    constexpr Boxi standing_in(Cell cell, Vec2i size_px) const {
        const Boxi box = centred_in(cell, size_px);
        return box.moved({0, box_of(cell).bottom - box.bottom});
    }
};

}  // namespace inkhop
