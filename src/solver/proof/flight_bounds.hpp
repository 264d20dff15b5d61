#pragma once

#include <limits>
#include <optional>

#include "arc.hpp"
#include "inkhop/sim/level.hpp"

namespace inkhop {

/// Two heights that the hero's feet cannot get above until something lifts him again. Less is higher.
struct Ceiling {
    static constexpr Fixed none = std::numeric_limits<Fixed>::min() / 2;

    Fixed apex;
    Fixed sinking;  ///< comes down steadily as time passes, and he falls at least as fast in the end

    Fixed lower() const { return std::max(apex, sinking); }
    Ceiling or_higher(Ceiling other) const { return {std::min(apex, other.apex), std::min(sinking, other.sinking)}; }
    Ceiling or_lower(Ceiling other) const { return {std::max(apex, other.apex), std::max(sinking, other.sinking)}; }
    friend constexpr bool operator==(Ceiling, Ceiling) = default;
};

enum class Floor : std::uint8_t { safe, deadly };

/// The most that the hero could do under the swept resolver. Every figure errs in his favour, since proofs rest on it.
class FlightBounds {
public:
    explicit FlightBounds(const Level& level);

    /// For a hero who holds no bottle. They hold until he touches one.
    FlightBounds without_bottles() const;

    /// False if he is so fast that in one tick he can touch what he has gone round.
    bool hold() const;
    /// False if a jump goes on for too long to be measured.
    bool bound_height() const { return arcs_.jump.ticks < Arcs::longest_ticks; }

    /// The highest that anything there could send a hero whose feet are in those cells, all of one row.
    std::optional<Ceiling> lift_at(const CellRange& feet, Floor floor) const;
    /// Holds for any hero with his feet at or below `y`, however he came there.
    Ceiling most_from(Fixed y) const;
    Ceiling falling_from(Fixed y) const { return flight(y, {}); }
    /// How far below the map his feet can be while he can still touch something.
    Fixed deepest_fall() const { return stage_.grid().tile.y + fall_step_; }
    /// The least that a sinking ceiling comes down while he goes that far sideways.
    Fixed sinking_over(Fixed distance) const;
    /// The least time in which he goes that far sideways.
    int ticks_to_cross(Fixed distance) const;

private:
    Ceiling flight(Fixed from, const Arc& arc) const;
    Ceiling with_air_jump(Ceiling ceiling) const;

    const Stage& stage_;
    Arcs arcs_;
    Arc strongest_;
    bool has_bottles_ = stage_.has(Tile::bottle);
    Fixed run_step_ = 0;   ///< the most that he goes sideways in a tick
    Fixed fall_step_ = 0;  ///< the most that he falls in a tick
    Fixed sink_step_ = 0;  ///< how far a sinking ceiling comes down in a tick
    Fixed sink_lead_ = 0;  ///< how far it gets while he is still gathering speed
};

}  // namespace inkhop
