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
    return play_through(level, inputs, [](int /*tick*/, const Events& /*events*/) {});
}

int play_through(Level& level, std::span<const Input> inputs, FunctionRef<void(int, const Events&)> after_tick) {
    int ticks = 0;
    for (const Input input : inputs) {
        if (level.won()) break;
        after_tick(++ticks, level.step(input));
    }
    return ticks;
}

}  // namespace inkhop
