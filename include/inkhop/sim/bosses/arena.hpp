#pragma once

#include <optional>
#include <vector>

#include "inkhop/sim/blueprint.hpp"
#include "inkhop/sim/bosses/fight.hpp"

namespace inkhop {

/// The room that a boss fights in. A fight is reckoned in its units: 48 to a tile under any rules, from the middle of
/// its floor, with y growing downward. All rounding is toward that middle, so that left mirrors right.
struct Arena {
    static constexpr int tile_units = 48;

    /// Two holes of one group, of which at least the higher is in the room.
    struct HolePair {
        Vec2i low;
        Vec2i high;

        friend bool operator==(const HolePair&, const HolePair&) = default;
    };

    Boss boss;
    Cell home;
    CellRange cells;
    Boxi room;
    Vec2i tile;
    std::vector<HolePair> holes{};

    int columns() const { return cells.last.x - cells.first.x + 1; }
    int rows() const { return cells.last.y - cells.first.y + 1; }
    int half_width() const { return columns() * tile_units / 2; }
    int height() const { return rows() * tile_units; }

    Vec2i to_units(Vec2i point) const;
    Vec2i to_world(Vec2i units) const;
    /// The pair whose higher hole is nearest to that x, if there is any.
    std::optional<HolePair> holes_near(int x) const;

    friend bool operator==(const Arena& a, const Arena& b) {
        return a.boss == b.boss && a.home == b.home && a.room == b.room && a.tile == b.tile && a.holes == b.holes;
    }
};

std::optional<Boss> boss_of(Tile tile);

/// In the order of Boss. A boss that is in the map more than once is left out.
std::vector<Arena> find_arenas(const Blueprint& blueprint);

}  // namespace inkhop
