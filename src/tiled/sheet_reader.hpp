#pragma once

#include <string_view>

#include "tiled_map.hpp"

namespace inkhop {

/// Tiled's CSV has a tile's name in place of its number, if it has one. Names are given IDs from here up.
inline constexpr Gid first_named_gid = 0x0F00'0000;

/// Reads rows of tile numbers, from 0 and with -1 for none, as a map of one layer. Throws `MapError`.
TiledMap read_sheet(std::string_view text);

}  // namespace inkhop
