#pragma once

#include <cstdint>
#include <optional>

#include "inkhop/sim/collision/footing.hpp"

namespace inkhop {

/// A way of moving. Each has a file of its own in src/sim/hero.
enum class Mode : std::uint8_t { on_foot, climbing };

/// Why the hero is going up, which decides what can end the rise.
enum class Rise : std::uint8_t { none, jump, bounce, launch };

/// All that the modes work on.
struct PlayerState {
    Vec2i position;
    Vec2f velocity;   ///< his own
    float drift = 0;  ///< lent by a belt or a lift
    std::optional<Footing> footing;
    Fixed previous_bottom = 0;  ///< the classic resolver's
    std::optional<Facing> steered;
    Mode mode = Mode::on_foot;
    Rise rise = Rise::none;
    std::uint8_t rise_ticks = 0;
    std::uint8_t coyote_ticks = 0;
    std::uint8_t buffer_ticks = 0;
    std::uint8_t regrab_ticks = 0;
    bool jump_held = false;
    bool sliding = false;  ///< on ice, or in the air after it
    bool has_air_jump = false;

    friend bool operator==(const PlayerState&, const PlayerState&) = default;
};

}  // namespace inkhop
