#pragma once

#include <optional>

#include "inkhop/core/seconds.hpp"
#include "inkhop/platform/audio/sounds.hpp"
#include "inkhop/sim/level.hpp"

namespace inkhop {

/// Something to hear, and perhaps to feel.
struct Cue {
    Sound sound;
    float loudness = 1;
    float rumble = 0;  ///< from 0, for none, to 1
    Seconds rumble_time{};
};

Music music_of(Theme theme);
/// Its place's tune, unless something in it brings its own.
Music music_of(const Stage& stage);
/// The same, unless a fight is on.
Music music_of(const Level& level);

/// Turns play into sound and rumble: the events, and also footsteps, what is at work nearby, signs and the last
/// seconds.
class Cues {
public:
    /// Once a tick, after the level's step.
    void advance(const Level& level, const Events& events, FunctionRef<void(const Cue&)> play);

private:
    std::optional<Cell> sign_;
    int last_behind_flap_ = -ticks_per_second;  ///< the tick
};

}  // namespace inkhop
