#pragma once

#include <bitset>
#include <cstdint>
#include <vector>

#include "inkhop/sim/blueprint.hpp"
#include "inkhop/sim/movers/timetable.hpp"

namespace inkhop {

/// The side of their cell that spikes grow from.
enum class SpikeBase : std::uint8_t { floor, ceiling, left_wall, right_wall, both_walls };

SpikeBase spike_base(const TileMap& map, Cell cell);

/// Whether `box` overlaps the part of that cell's spikes that kills.
bool touches_spikes(const Grid& grid, const TileMap& map, Cell cell, const Boxi& box);

/// The part of a level that never changes: its blueprint, and what can be worked out from that once.
class Stage {
public:
    explicit Stage(Blueprint source);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    const Blueprint& blueprint() const { return blueprint_; }
    const TileMap& map() const { return blueprint_.map; }
    const Rules& rules() const { return blueprint_.rules; }
    const Grid& grid() const { return grid_; }
    Boxi bounds() const { return grid_.box_of(map().cells()); }
    /// For movers.cpp. All else asks through sim/movers/movers.hpp.
    const Timetable& timetable() const { return timetable_; }
    const std::vector<float>& jump_speeds() const { return jump_speeds_; }
    std::uint64_t hash() const { return hash_; }

    /// The walkers with no ground below them, which are left out.
    const std::vector<Cell>& fallen_walkers() const { return timetable_.fallen_walkers; }
    bool has(Tile tile) const { return tiles_[static_cast<std::size_t>(tile)]; }

    /// The top left cell if the map has no start.
    Cell start() const { return start_; }
    const std::vector<Cell>& exits() const { return exits_; }
    const std::vector<Cell>& checkpoints() const { return checkpoints_; }
    const std::vector<Cell>& keys() const { return keys_; }
    /// Stars, big stars and gems.
    const std::vector<Cell>& stars() const { return stars_; }
    const std::vector<Cell>& big_stars() const { return big_stars_; }
    /// The first cell of each group of joined door cells.
    const std::vector<Cell>& doors() const { return doors_; }
    /// Left to right, then top to bottom: the order of their texts.
    const std::vector<Cell>& signs() const { return signs_; }

    /// For a star, key or door cell, its number in `LevelState::taken`; joined door cells share one.
    /// For a sign, its place in `signs()`.
    int id_at(Cell cell) const { return ids_[map().index_of(cell)]; }

private:
    void list_fixture(Cell cell);
    void number_fixtures();
    void number_door(Cell first, std::uint16_t id);

    Blueprint blueprint_;
    Grid grid_;
    std::uint64_t hash_;
    Timetable timetable_;
    std::vector<float> jump_speeds_;
    std::bitset<tile_table.size()> tiles_;
    Cell start_;
    std::vector<Cell> exits_, checkpoints_, keys_, stars_, big_stars_, doors_, signs_;
    std::vector<std::uint16_t> ids_;
};

}  // namespace inkhop
