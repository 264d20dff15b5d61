#pragma once

#include <optional>

#include "inkhop/sim/level_state.hpp"
#include "inkhop/sim/stage.hpp"
#include "inkhop/sim/tuning.hpp"

namespace inkhop {

/// Whose way is being asked about. Tissue gives way to a hero who is tearing it, and to nothing else.
enum class Body : std::uint8_t { other, hero };

/// The stage as it is on one tick: opened doors, faded clouds and torn tissue are gone, and ladder tops hold.
/// It borrows from a `Level`, and is made anew for each use.
struct Terrain {
    const Stage& stage;
    const LevelState& state;
    Body body = Body::other;

    /// The call operator lets a Terrain be handed to the sweep.
    Collision operator()(Cell cell) const {
        const TileInfo& info = stage.map().info(cell);
        return info.has(Trait::changes_collision) ? collision_now(cell, info) : info.collision;
    }
    Collision collision_now(Cell cell, const TileInfo& info) const;

    /// For an inked or dotted cell: what its switch or its beat says, though it may still be waiting for the hero.
    bool is_block_filled(Cell cell) const;

    /// The top of the highest solid that the box overlaps. A slope counts only below its surface.
    std::optional<Fixed> highest_solid_in(const Boxi& box) const;
    bool overlaps_solid(const Boxi& box) const { return highest_solid_in(box).has_value(); }
};

/// For a block on a beat: from its period down to 1.
inline int ticks_until_swap(const TileSettings& block, int patrol_tick) {
    return block.period_ticks - floor_mod(patrol_tick - block.phase_ticks, block.period_ticks);
}

}  // namespace inkhop
