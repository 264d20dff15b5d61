#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "inkhop/sim/collision/footing.hpp"
#include "inkhop/sim/pen_lines.hpp"

namespace inkhop {

/// A way of moving. Each has a file of its own in src/sim/hero.
enum class Mode : std::uint8_t { on_foot, climbing, stroking, riding, clinging };

/// Why the hero is going up, which decides what can end the rise.
enum class Rise : std::uint8_t { none, jump, bounce, launch, kick };

/// The one-way platform that a stroke leaves.
struct WetLine {
    Fixed tail = 0;  ///< where the pen came down, or as far as a rubber has got
    Fixed head = 0;
    Fixed y = 0;
    int ticks_left = 0;  ///< 0 if there is none

    Boxi box() const { return {std::min(tail, head), y, std::max(tail, head), y + pixels(8)}; }

    friend bool operator==(const WetLine&, const WetLine&) = default;
};

struct StrokeState {
    WetLine line;
    Facing way = Facing::right;
    std::uint8_t ticks = 0;       ///< of the stroke that is under way
    std::uint8_t rest_ticks = 0;  ///< until he may stroke from the ground again
    bool spent = false;

    friend bool operator==(const StrokeState&, const StrokeState&) = default;
};

/// Where a bead is: on the join that leads from `cell` along `way`.
struct Bead {
    Cell cell;
    Vec2i way;
    Fixed along = 0;
    Vec2<std::int8_t> stick;  ///< on the tick before

    friend bool operator==(const Bead&, const Bead&) = default;
};

struct RideState {
    Bead bead;
    PenLines::Id left_line = PenLines::Id::none;  ///< the one that he has just burst from
    std::uint8_t burst_ticks = 0;                 ///< counts down after any burst
    std::uint8_t fling_ticks = 0;                 ///< and this after an end has shot him out

    friend bool operator==(const RideState&, const RideState&) = default;
};

struct WallState {
    std::optional<Vec2i> kicked_from;  ///< since he last stood or hung on anything else
    Facing side = Facing::right;       ///< of the wall that he last pushed on
    std::uint8_t grace_ticks = 0;
    std::uint8_t kick_ticks = 0;

    friend bool operator==(const WallState&, const WallState&) = default;
};

/// What the ink moves add. In a level that has none of them, it stays as it is made.
struct InkState {
    StrokeState stroke;
    RideState ride;
    WallState wall;
    Vec2f kept_speed;              ///< on top of his own
    std::uint8_t press_ticks = 0;  ///< the ink button's buffer
    bool press_spent = false;      ///< on a stroke, though it can still catch a line
    bool held = false;

    friend bool operator==(const InkState&, const InkState&) = default;
};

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
    InkState ink;

    friend bool operator==(const PlayerState&, const PlayerState&) = default;
};

}  // namespace inkhop
