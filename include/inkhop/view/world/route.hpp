#pragma once

#include <span>
#include <vector>

#include "inkhop/sim/level.hpp"

namespace inkhop {

/// What a pen does to get to a point of a route.
enum class Trace : std::uint8_t {
    lift,  ///< no line: he began here, came back to a flag, or came out of a hole
    foot,
    stroke,
    ride,
    blot,  ///< he died at the point before
    hole,  ///< he went in or came out at the point before
};

struct RoutePoint {
    Vec2f at;  ///< his middle, in world pixels
    Trace trace = Trace::lift;
    bool in_vain = false;  ///< a death took him back to before this
    float along = 0;       ///< how much of the pen's work is done here, in world pixels
};

/// Where the hero went in one run. It is never empty.
using Route = std::vector<RoutePoint>;

/// Plays `inputs` from the state that `level` is in, as far as the win. A restart among them begins the route again.
Route route_of(Level level, std::span<const Input> inputs);

}  // namespace inkhop
