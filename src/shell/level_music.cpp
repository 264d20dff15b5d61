#include "inkhop/shell/level_music.hpp"

#include "inkhop/view/world/cues.hpp"

namespace inkhop {
namespace {

constexpr int ticks_per_beat = static_cast<int>(steady_bar.count() * ticks_per_second) / 4;
constexpr int ticks_between_beat_checks = 10;

}  // namespace

bool has_blocks_on_the_beat(const Stage& stage) {
    if (!stage.has(Tile::inked) && !stage.has(Tile::dotted)) return false;
    for (const Cell cell : stage.map().cells()) {
        const int period = stage.map().info(cell).has(Trait::swaps) ? stage.block_at(cell).period_ticks : 0;
        if (period > 0 && period % ticks_per_beat == 0) return true;
    }
    return false;
}

void LevelMusic::start(Audio& audio, const Level& level) {
    audio.play_music(started_.emplace(music_of(level)));
    keeps_step_ = has_blocks_on_the_beat(level.stage());
}

void LevelMusic::change_for_fight(Audio& audio, const Level& level) {
    if (started_ && started_ != music_of(level)) audio.play_music(started_.emplace(music_of(level)));
}

void LevelMusic::follow(Audio& audio, const LevelState& state) const {
    if (keeps_step_ && state.patrol_tick % ticks_between_beat_checks == 0)
        audio.keep_in_step(Seconds(static_cast<double>(state.patrol_tick) / ticks_per_second));
}

}  // namespace inkhop
