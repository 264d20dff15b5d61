#pragma once

#include <optional>
#include <vector>

#include "inkhop/sim/level.hpp"

namespace inkhop {

/// Slack is not counted beyond this.
inline constexpr int most_slack_ticks = 60;

enum class Fairness : std::uint8_t { brutal, hard, fair, gentle };

constexpr int least_slack_for(Fairness fairness) {
    return std::array{0, 3, 6, 10}[static_cast<std::size_t>(fairness)];
}

constexpr Fairness fairness_of(int slack_ticks) {
    for (const Fairness fairness : {Fairness::gentle, Fairness::fair, Fairness::hard}) {
        if (slack_ticks >= least_slack_for(fairness)) return fairness;
    }
    return Fairness::brutal;
}

/// A press of jump or ink.
struct PressSlack {
    int tick = 0;   ///< the place of the press in its route
    int ticks = 0;  ///< on how many ticks in a row it could have been made
    Vec2i feet;
    Cell cell;  ///< of his feet, or the nearest on the map
};

struct RouteSlack {
    std::vector<Input> inputs;
    std::vector<PressSlack> presses;     ///< a gentle one is counted only until it is known not to be the tightest
    std::optional<PressSlack> tightest;  ///< none if there is no press
};

}  // namespace inkhop
