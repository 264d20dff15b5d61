#pragma once

#include <vector>

#include "inkhop/sim/bosses/bosses.hpp"
#include "inkhop/sim/level.hpp"

namespace inkhop {

/// Something to go to: a star, a key, a door, an exit or a hit on a boss.
struct Target {
    enum class Kind : std::uint8_t { star, key, door, exit, any_exit, hit };

    Kind kind;
    Cell cell;
    int hits = 0;  ///< which hit, from 1

    bool is_exit() const { return kind == Kind::exit || kind == Kind::any_exit; }
    bool is_met(const Stage& stage, const LevelState& state) const {
        if (kind == Kind::hit) {
            const Boss boss = boss_of(stage.map().tile(cell)).value();
            return hits < hits_to_beat ? state.boss_hits[boss] >= hits : is_beaten(state, boss);
        }
        if (!is_exit()) return state.taken.contains(stage.id_at(cell));
        return state.status == RunStatus::won &&
               (kind == Kind::any_exit || state.player.box(stage.rules()).overlaps(stage.grid().box_of(cell)));
    }

    friend constexpr bool operator==(const Target&, const Target&) = default;
};

/// Targets, in the order in which to go to them.
using Itinerary = std::vector<Target>;

}  // namespace inkhop
