#pragma once

#include <optional>

#include "inkhop/platform/audio/audio.hpp"
#include "inkhop/sim/level.hpp"

namespace inkhop {

/// Whether any of its blocks swaps on the beat of a tune with steady bars.
bool has_blocks_on_the_beat(const Stage& stage);

/// Plays a level's tune, and keeps it in step with blocks that swap on its beat.
class LevelMusic {
public:
    explicit LevelMusic(const Stage& stage) : keeps_step_(has_blocks_on_the_beat(stage)) {}

    /// Also when the level has been swapped for another.
    void start(Audio& audio, const Level& level);
    /// After each step of the level: a fight brings its own tune.
    void change_for_fight(Audio& audio, const Level& level);
    /// After each step of the level.
    void follow(Audio& audio, const LevelState& state) const;

private:
    bool keeps_step_;
    std::optional<Music> started_;
};

}  // namespace inkhop
