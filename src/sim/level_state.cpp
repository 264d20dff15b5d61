#include "inkhop/sim/level_state.hpp"

namespace inkhop {

std::uint64_t LevelState::hash() const {
    Hasher hasher;
    player.hash_into(hasher);
    hasher.add_all(phase, dying_ticks, tick, patrol_tick, time_left_ticks, deaths, first_death_tick.value_or(0));
    hasher.add_all(respawn_cell.x, respawn_cell.y, score, stars, keys);
    for (const std::uint64_t digest : {taken.digest(), defeated.digest()}) {
        hasher.add_all(static_cast<std::uint32_t>(digest), static_cast<std::uint32_t>(digest >> 32));
    }
    for (const CellTimers::Timer& timer : timers.timers()) hasher.add_all(timer.cell.x, timer.cell.y, timer.end_tick);
    return hasher.value();
}

}  // namespace inkhop
