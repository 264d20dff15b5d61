#pragma once

#include <memory>
#include <vector>

#include "inkhop/sim/movers/hill_path.hpp"
#include "inkhop/sim/movers/mover.hpp"

namespace inkhop {

enum class Axis : std::uint8_t { x, y };

/// A stretch that lifts, walkers or flyers travel back and forth, and all that travel it at one pace.
struct Lane {
    struct Traveller {
        int first_step;  ///< where in the round trip it is on tick 0
        int id;
        Cell home;
    };

    MoverKind kind;
    Axis axis;
    Boxi first_box;  ///< at the left or top end
    Fixed length;
    int leg_ticks;                           ///< from one end to the other; at least 1
    std::vector<Traveller> travellers;       ///< sorted by `first_step`
    std::shared_ptr<const HillPath> hill{};  ///< for walkers whose ground is not level

    int period_ticks() const { return 2 * leg_ticks; }
    Vec2i along(Fixed distance) const { return axis == Axis::x ? Vec2i{distance, 0} : Vec2i{0, distance}; }
    Boxi bounds() const;
    Mover mover(const Traveller& traveller, int tick) const;
    /// Visits the travellers that overlap `area` on that tick.
    void visit(const Boxi& area, int tick, MoverVisitor visitor) const;

private:
    Fixed offset_at(int step) const;
    Mover on_hill(Mover level) const;
    void visit_steps(int first, int last, int tick, FunctionRef<void(const Traveller&)> visitor) const;
};

}  // namespace inkhop
