#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "inkhop/sim/tile_map.hpp"

namespace inkhop {

/// The eight ways from a cell to its neighbours.
inline constexpr std::array<Vec2i, 8> eight_ways = {
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

/// How the `line` cells of a map join up. Cells join by their sides, or by a corner where no side joins them.
class PenLines {
public:
    /// Cells that are joined, however far round, are of one line.
    enum class Id : std::uint32_t { none };

    /// The map must outlive it.
    PenLines(const TileMap& map, const Grid& grid);

    bool any() const { return !knots_.empty(); }
    Id line_at(Cell cell) const { return any() && map_.contains(cell) ? knots_[map_.index_of(cell)].line : Id::none; }
    bool joins(Cell cell, Vec2i way) const;
    int join_count(Cell cell) const;
    bool forks(Id line) const { return forks_[static_cast<std::size_t>(line)]; }

    /// A join that would cut the corner of something solid goes round it, through the middle of this cell.
    std::optional<Cell> detour(Cell cell, Vec2i way) const;
    Fixed length(Cell cell, Vec2i way) const;
    /// That far along a join, from the middle of `cell`. A box no larger than a tile is free of solids there.
    Vec2i point(Cell cell, Vec2i way, Fixed along) const;

private:
    struct Knot {
        Id line = Id::none;
        std::uint8_t joins = 0;  ///< a bit for each of `eight_ways`
    };

    bool could_join(Cell cell, Vec2i way) const;
    void trace_line(Cell first);

    const TileMap& map_;
    Grid grid_;
    std::vector<Knot> knots_;            ///< by cell; empty if the map has no line
    std::vector<bool> forks_ = {false};  ///< by Id
};

}  // namespace inkhop
