#pragma once

#include "inkhop/core/bindings.hpp"

namespace inkhop {

struct Assists {
    static constexpr int slowest_percent = 50;

    int speed_percent = 100;  ///< of the clock; the physics stay the same
    bool no_harm = false;
    bool rewind = false;

    friend bool operator==(const Assists&, const Assists&) = default;
};

/// All that the player can set under Options.
struct Settings {
    Bindings bindings;
    float dead_zone = default_dead_zone;
    bool rumble = true;

    int music_percent = 70;
    int effects_percent = 100;

    bool fullscreen = false;
    bool vsync = true;
    bool ghost = true;
    bool timer = true;
    bool reduced_motion = false;

    Assists assists;

    friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace inkhop
