#include "tiled_map.hpp"

#include <fmt/format.h>

#include "inkhop/tiled/tile_choices.hpp"

namespace inkhop {

void check_map_size(std::int64_t width, std::int64_t height) {
    if (width >= 1 && height >= 1 && width <= TileMap::max_width && height <= TileMap::max_height) return;
    throw MapError(fmt::format("the map is {} x {} tiles; a level holds from 1 x 1 to {} x {}", width, height,
                               TileMap::max_width, TileMap::max_height));
}

}  // namespace inkhop
