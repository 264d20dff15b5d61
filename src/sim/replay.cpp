#include "inkhop/sim/replay.hpp"

namespace inkhop {

Replay make_replay(const Level& level, std::vector<Input> inputs) {
    return {std::move(inputs), tuning::physics_version, level.stage().hash(), level.rules().set};
}

bool fits(const Replay& replay, const Level& level) {
    return replay.physics.value_or(tuning::physics_version) == tuning::physics_version &&
           replay.level_hash.value_or(level.stage().hash()) == level.stage().hash() &&
           replay.rules.value_or(level.rules().set) == level.rules().set;
}

int play_through(Level& level, std::span<const Input> inputs) {
    int ticks = 0;
    for (; ticks < std::ssize(inputs) && !level.won(); ++ticks) level.step(inputs[static_cast<std::size_t>(ticks)]);
    return ticks;
}

}  // namespace inkhop
