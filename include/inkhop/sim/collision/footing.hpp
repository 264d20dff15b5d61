#pragma once

#include <optional>

#include "inkhop/sim/grid.hpp"
#include "inkhop/sim/movers/mover.hpp"
#include "inkhop/sim/tile.hpp"

namespace inkhop {

struct Terrain;

/// What the hero stands on.
struct Footing {
    Surface surface = Surface::plain;
    bool on_solid = false;          ///< by either foot; if not, he can drop through
    Vec2i lift_step{};              ///< how far the lift that carries him goes on the next tick
    std::int16_t downhill_run = 0;  ///< on a slope, the length of its run: negative if it falls to the left

    friend constexpr bool operator==(const Footing&, const Footing&) = default;
};

/// The leftmost and rightmost cells below the box's bottom edge.
CellRange feet_of(const Grid& grid, const Boxi& box);

/// The column that holds the box's middle. On an exact boundary it is the one last steered toward, or none.
std::optional<int> middle_column(const Grid& grid, const Boxi& box, std::optional<Facing> steered);

/// Nothing if the box rests on neither a tile nor a deck.
std::optional<Footing> find_footing(const Terrain& terrain, const Boxi& box, std::optional<Facing> steered);

/// The top of the highest deck that a box has come down on, or been overtaken by, in going from `before` to `after`.
std::optional<Fixed> lift_met(const Terrain& terrain, const Boxi& before, const Boxi& after);

}  // namespace inkhop
