#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "inkhop/sim/blueprint.hpp"
#include "inkhop/view/world/flaps.hpp"
#include "inkhop/view/world/material.hpp"

namespace inkhop {

inline constexpr std::array<Vec2i, 4> four_ways{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// What drawing needs to know about a map beyond each cell's own tile. Cells outside the map count as the nearest
/// cell inside it.
class GroundMap {
public:
    /// Ground this far from the air is as dark as it gets.
    static constexpr int max_depth = 5;

    explicit GroundMap(const Blueprint& blueprint);

    /// As it looks with every flap lifted.
    const TileMap& map() const { return map_; }
    const Flaps& flaps() const { return flaps_; }
    Theme theme() const { return theme_; }
    Cell nearest(Cell cell) const;

    /// Plain ground, ice or wax, which join into one mass.
    static bool is_ground(Tile tile) { return tile == Tile::solid || tile == Tile::ice || tile == Tile::wax; }
    /// With the flaps shut: 0 for a cell that is neither ground nor a slope, 1 for ground that touches such a cell, and
    /// so on up to `max_depth`.
    int depth(Cell cell) const { return depths_[map_.index_of(nearest(cell))]; }
    /// Of ground, a slope, a platform, or the flap over a cell. A slope or a flap with no settings has its neighbours'.
    Material material(Cell cell) const { return materials_[map_.index_of(nearest(cell))]; }
    /// Of scenery, and behind what stands in the midst of it.
    Material wall(Cell cell) const { return walls_[map_.index_of(nearest(cell))]; }
    bool has_wall(Cell cell) const { return wall(cell).is_any(); }

private:
    void flood_depths();
    void find_materials(const Blueprint& blueprint);
    void disguise_flaps(Material usual);
    void find_walls();
    void wall_up_run(Cell scenery, Vec2i step, std::vector<std::uint8_t>& run_lengths);

    Flaps flaps_;
    TileMap map_;
    Theme theme_;
    std::vector<std::uint8_t> depths_;
    std::vector<Material> materials_;
    std::vector<Material> walls_;
};

}  // namespace inkhop
