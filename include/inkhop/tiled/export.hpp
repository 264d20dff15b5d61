#pragma once

#include <string>
#include <string_view>

#include "inkhop/sim/blueprint.hpp"

namespace inkhop {

/// The tileset's picture holds the rows of the tile table, in reading order.
namespace tileset_layout {

inline constexpr int tile_pixels = 48;
inline constexpr int columns = 10;
inline constexpr int rows = (static_cast<int>(tile_table.size()) + columns - 1) / columns;
inline constexpr Vec2i picture_size{columns * tile_pixels, rows* tile_pixels};

constexpr Vec2i corner_of(int number) {
    return {number % columns * tile_pixels, number / columns * tile_pixels};
}

}  // namespace tileset_layout

/// The text of a `.tmx` file, whose tileset and its picture are the files of those names beside it.
std::string export_map(const Blueprint& blueprint, std::string_view tileset_name, std::string_view picture_name);

/// The text of a `.tsx` file, whose picture is the file of that name beside it.
std::string export_tileset(std::string_view picture_name);

}  // namespace inkhop
