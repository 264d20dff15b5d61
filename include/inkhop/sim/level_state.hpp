#pragma once

#include <cstdint>
#include <optional>

#include "inkhop/sim/cell_timers.hpp"
#include "inkhop/sim/flag_set.hpp"
#include "inkhop/sim/hashes.hpp"
#include "inkhop/sim/hero/player.hpp"

namespace inkhop {

enum class RunStatus : std::uint8_t { playing, dying, won };

/// All that changes while a level is played. It is cheap to copy, compare and hash.
struct LevelState {
    Player player;
    RunStatus status = RunStatus::playing;
    int dying_ticks = 0;  ///< since the death

    int tick = 0;             ///< the run's clock, which goes on through deaths
    int patrol_tick = 0;      ///< the timetable's clock, which a death sets back
    int time_left_ticks = 0;  ///< counts only under a time limit
    int deaths = 0;
    std::optional<int> first_death_tick;

    // Kept after a death.
    Cell respawn_cell;
    int score = 0;
    int stars = 0;  ///< of every kind
    int keys = 0;   ///< in hand
    FlagSet taken;  ///< stars, keys and opened doors, by `Stage::id_at`

    // Put back by a death.
    FlagSet defeated;  ///< by `Mover::id`
    CellTimers timers;

    std::uint64_t hash() const { return state_hash(*this); }
    friend bool operator==(const LevelState&, const LevelState&) = default;
};

}  // namespace inkhop
