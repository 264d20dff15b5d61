#pragma once

#include <bitset>
#include <cstdint>
#include <vector>

#include "inkhop/sim/actors/actor_roster.hpp"
#include "inkhop/sim/blueprint.hpp"
#include "inkhop/sim/bosses/arena.hpp"
#include "inkhop/sim/collision/slopes.hpp"
#include "inkhop/sim/movers/timetable.hpp"
#include "inkhop/sim/pen_lines.hpp"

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
    const ActorRoster& actors() const { return actors_; }
    const std::vector<Arena>& arenas() const { return arenas_; }
    const Slopes& slopes() const { return slopes_; }
    const PenLines& lines() const { return lines_; }
    /// Whether the ink button does anything here.
    bool uses_ink() const { return lines_.any() || rules().abilities.has(Ability::stroke); }
    /// Whether the hero can do anything here that he could not in the first release.
    bool has_ink_moves() const { return has_ink_moves_; }
    /// Which way the exits lie from there, on the whole. A hero who has not been steered yet faces that way.
    Facing way_on(Fixed x) const;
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

    /// The first cell of each sheet of joined tissue.
    const std::vector<Cell>& tissues() const { return tissues_; }
    const std::vector<Cell>& holes(Group group) const { return holes_[static_cast<std::size_t>(group)]; }
    /// Nothing unless its group has exactly two.
    std::optional<Cell> other_hole(Cell hole) const;

    Group group_at(Cell cell) const { return blueprint_.settings_at(cell).group(); }
    /// The settings of an inked or dotted cell, at once.
    const TileSettings& block_at(Cell cell) const { return blocks_[ids_[map().index_of(cell)]]; }

    /// For a star, key or door cell, its number in `LevelState::taken`; joined door cells share one.
    /// For a sign, its place in `signs()`, and for tissue, its sheet's in `tissues()`.
    int id_at(Cell cell) const { return ids_[map().index_of(cell)]; }

private:
    void list_fixture(Cell cell);
    void number_fixtures();
    void number_joined(Cell first, std::vector<Cell>& firsts);

    Blueprint blueprint_;
    Grid grid_;
    std::uint64_t hash_;
    Slopes slopes_;
    PenLines lines_;
    Timetable timetable_;
    ActorRoster actors_;
    bool has_ink_moves_;
    std::vector<float> jump_speeds_;
    std::bitset<tile_table.size()> tiles_;
    Cell start_;
    std::vector<Cell> exits_, checkpoints_, keys_, stars_, big_stars_, doors_, signs_, tissues_;
    std::array<std::vector<Cell>, group_count> holes_;
    std::vector<TileSettings> blocks_;
    std::int64_t exit_columns_ = 0;  ///< summed
    std::vector<std::uint16_t> ids_;
    std::vector<Arena> arenas_;
};

}  // namespace inkhop
