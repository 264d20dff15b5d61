#pragma once

#include "inkhop/sim/blueprint.hpp"
#include "inkhop/sim/movers/mover.hpp"

namespace inkhop {

constexpr bool fires_on(const TileSettings& cannon, int tick) {
    return tick >= cannon.phase_ticks && (tick - cannon.phase_ticks) % cannon.period_ticks == 0;
}

/// Fires on tick `phase_ticks` of the patrol clock and every `period_ticks` after it.
struct Cannon {
    int id;
    Cell home;
    Vec2i way;  ///< along one axis
    TileSettings settings;
    Boxi first_box;  ///< a shot as it is fired, inside the barrel
    Fixed range;     ///< how far a shot flies before a solid stops it

    Boxi bounds() const { return first_box.joined_with(first_box.moved(way * range)); }
    /// Visits the shots that overlap `area` on that tick.
    void visit(const Boxi& area, int tick, MoverVisitor visitor) const;
};

}  // namespace inkhop
