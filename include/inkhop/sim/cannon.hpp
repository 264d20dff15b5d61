#pragma once

#include "inkhop/sim/blueprint.hpp"
#include "inkhop/sim/mover.hpp"

namespace inkhop {

/// Fires on tick `phase_ticks` of the patrol clock and every `period_ticks` after it.
struct Cannon {
    int id;
    Cell home;
    Facing facing;
    Pace pace;
    Boxi first_box;  ///< a shot as it is fired, inside the barrel
    Fixed range;     ///< how far a shot flies before a solid stops it

    Boxi bounds() const { return first_box.joined_with(first_box.moved({range * static_cast<int>(facing), 0})); }
    bool fires_on(int tick) const {
        return tick >= pace.phase_ticks && (tick - pace.phase_ticks) % pace.period_ticks == 0;
    }
    /// Visits the shots that overlap `area` on that tick.
    void visit(const Boxi& area, int tick, MoverVisitor visitor) const;
};

}  // namespace inkhop
