#pragma once

#include "inkhop/platform/graphics/image.hpp"
#include "inkhop/sim/blueprint.hpp"

namespace inkhop {

enum class Medium : std::uint8_t { pencil, crayon };

/// A small drawing of a level, no larger than `room` and in the level's own shape. Of a very long level it shows the
/// busiest stretch. Flaps are drawn shut. It needs no renderer and no art, so any thread may call it.
Image sketch_page(const Blueprint& blueprint, Vec2i room, Medium medium);

}  // namespace inkhop
