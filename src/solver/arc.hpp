#pragma once

#include "inkhop/sim/rules.hpp"

namespace inkhop {

/// The rising half of a flight.
struct Arc {
    Fixed height = 0;
    int ticks = 0;
};

/// The flights that a rule set allows.
struct Arcs {
    /// A rise that lasts this long is not followed to its end.
    static constexpr int longest_ticks = 600;

    explicit Arcs(const Rules& rules);

    Arc jump;  ///< measured on the simulation itself
    Arc bounce;
    Arc spring;
};

}  // namespace inkhop
