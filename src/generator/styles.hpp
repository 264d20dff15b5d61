#pragma once

#include "inkhop/core/random.hpp"
#include "inkhop/sim/blueprint.hpp"

// Each makes a map with a start and an exit that can probably be beaten. `difficulty` is from 1 to 5.

namespace inkhop {

inline constexpr Vec2i least_landscape_size = {16, 10};
TileMap make_landscape(Vec2i size, int difficulty, Random& random);

inline constexpr Vec2i least_arena_size = {10, 7};
TileMap make_arena(Vec2i size, int difficulty, Random& random);

inline constexpr Vec2i least_flow_size = {60, 24};
/// This one also grants the abilities, and chooses the theme and the looks.
Blueprint make_flow(Vec2i size, int difficulty, Random& random);

}  // namespace inkhop
