#pragma once

#include <optional>

#include "inkhop/formats/level_header.hpp"

namespace inkhop {

/// How a grid was read.
struct GridReading {
    Dialect dialect = Dialect::inkhop;
    Legend legend;                      ///< the dialect's, with the header's over it
    std::optional<Cell> named_start{};  ///< if the header placed the start
};

/// Chooses the dialect and fills in the map and settings of `blueprint`. Characters that mean nothing are reported and
/// left empty. Nothing if the grid is past the limits.
std::optional<GridReading> read_grid(const LevelLayout& layout, const GridKeys& keys, Blueprint& blueprint,
                                     Diagnostics& diagnostics);

}  // namespace inkhop
