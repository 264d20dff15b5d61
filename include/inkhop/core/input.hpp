#pragma once

#include <cstdint>

namespace inkhop {

inline constexpr int ticks_per_second = 60;

enum class Vertical : std::int8_t { up = -1, none = 0, down = 1 };

/// What is held during one tick. Live play sends exactly what a replay can record.
struct Input {
    static constexpr int full_tilt = 100;

    std::int8_t tilt = 0;  ///< from -full_tilt (left) to full_tilt (right)
    Vertical vertical = Vertical::none;
    bool jump = false;
    bool ink = false;
    bool retry = false;  ///< a death on the spot
    bool restart = false;
    bool no_harm = false;  ///< the assist under which hazards do not hurt

    friend constexpr bool operator==(Input, Input) = default;
};

}  // namespace inkhop
