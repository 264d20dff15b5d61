#pragma once

#include <cstdint>
#include <numeric>
#include <optional>

#include "inkhop/sim/actors/actor_states.hpp"
#include "inkhop/sim/bosses/fight.hpp"
#include "inkhop/sim/cell_timers.hpp"
#include "inkhop/sim/flag_set.hpp"
#include "inkhop/sim/hashes.hpp"
#include "inkhop/sim/hero/player.hpp"

namespace inkhop {

enum class RunStatus : std::uint8_t { playing, dying, won };

/// The keys in hand.
class KeyRing {
public:
    int operator[](Group group) const { return counts_[static_cast<std::size_t>(group)]; }
    int total() const { return std::accumulate(counts_.begin(), counts_.end(), 0); }
    void add(Group group) { ++counts_[static_cast<std::size_t>(group)]; }
    /// False if he has none of that group.
    bool spend(Group group) {
        if ((*this)[group] == 0) return false;
        --counts_[static_cast<std::size_t>(group)];
        return true;
    }

    friend bool operator==(const KeyRing&, const KeyRing&) = default;

private:
    std::array<std::uint16_t, group_count> counts_{};
};

/// What the hero has done to the page that a flag remembers.
struct PageChanges {
    EnumSet<Group> flipped;
    FlagSet torn;  ///< sheets of tissue, by `Stage::id_at`

    friend bool operator==(const PageChanges&, const PageChanges&) = default;
};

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
    KeyRing keys;
    FlagSet taken;  ///< stars, keys and opened doors, by `Stage::id_at`
    PageChanges changes_at_flag;
    BossHits boss_hits;

    // Put back by a death.
    FlagSet defeated;  ///< by `Mover::id`
    CellTimers timers;
    PageChanges changes;
    ActorStates actors;
    Fight fight;

    std::uint64_t hash() const { return state_hash(*this); }
    friend bool operator==(const LevelState&, const LevelState&) = default;
};

}  // namespace inkhop
