#pragma once

#include "inkhop/sim/collision/sweep.hpp"
#include "inkhop/sim/collision/terrain.hpp"

// How the hero's box meets the tiles. There is one function for each `Resolver`.

namespace inkhop {

/// A climber goes through ladder tops, and is not slid round corners, which would keep him out of side passages.
enum class Gait : std::uint8_t { free, climbing };

/// Moves in short steps, sliding along whatever blocks it and round corners that clip a rising head.
/// `box` must not overlap a solid, and then never does.
Swept resolve_swept(const Terrain& terrain, Boxi box, Vec2i move, Gait gait = Gait::free);

/// How far below the box the tiles would stop it, if that is within `most`.
std::optional<Fixed> drop_to_ground(const Terrain& terrain, const Boxi& box, Fixed most);

/// No classic rule set moves farther than this in a tick unless a level overrides its values.
inline constexpr Vec2i longest_classic_move = {pixels(8), pixels(24)};

struct ClassicMove {
    Vec2i moved;
    bool on_ground = false;
};

/// Moves first and pushes back out afterwards, cell by cell, as the XNA starter kit does.
ClassicMove resolve_classic(const Terrain& terrain, const Boxi& box, Vec2i move, Fixed previous_bottom);

}  // namespace inkhop
