#pragma once

#include <string_view>

#include "inkhop/tiled/import.hpp"
#include "tiled_map.hpp"

namespace inkhop {

/// Reads XML or JSON, and the tilesets and templates that it names. Throws `MapError`.
TiledMap read_tiled_map(std::string_view text, NeighbourReader read_neighbour);

}  // namespace inkhop
