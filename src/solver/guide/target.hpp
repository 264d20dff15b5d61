#pragma once

#include <vector>

#include "inkhop/sim/level.hpp"

namespace inkhop {

/// Something to go to: a star, a key, a door or an exit.
struct Target {
    enum class Kind : std::uint8_t { star, key, door, exit, any_exit };

    Kind kind;
    Cell cell;

    bool is_exit() const { return kind == Kind::exit || kind == Kind::any_exit; }
    bool is_met(const Stage& stage, const LevelState& state) const {
        if (!is_exit()) return state.taken.contains(stage.id_at(cell));
        return state.status == RunStatus::won &&
               (kind == Kind::any_exit || state.player.box(stage.rules()).overlaps(stage.grid().box_of(cell)));
    }

    friend constexpr bool operator==(const Target&, const Target&) = default;
};

/// Targets, in the order in which to go to them.
using Itinerary = std::vector<Target>;

}  // namespace inkhop
