#pragma once

#include "inkhop/core/bindings.hpp"
#include "inkhop/store/inks.hpp"

namespace inkhop {

struct Assists {
    static constexpr int slowest_percent = 50;

    int speed_percent = 100;  ///< of the clock; the physics stay the same
    bool no_harm = false;
    bool rewind = false;

    friend bool operator==(const Assists&, const Assists&) = default;
};

/// What "Random level" made last.
struct RandomLevelChoice {
    static constexpr int hardest = 5;

    int difficulty = 2;
    bool ink_moves = true;

    friend bool operator==(const RandomLevelChoice&, const RandomLevelChoice&) = default;
};

/// All that the player can set, under Options and elsewhere.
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

    Ink ink = Ink::blue;
    RandomLevelChoice random_level{};

    friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace inkhop
