#pragma once

#include <optional>

#include "grid_census.hpp"

// The header line `start: COLUMN,ROW`, for a grid that has no character for its start.

namespace inkhop {

/// Whether the line only looks like that key: the first release read it as a row, when a legend made it all tiles.
bool is_row_spelling_start(const Entry& entry, const Legend& defined);

/// Puts the start into the map. Nothing, and an error, if `value` names no cell of it or it has a start already.
std::optional<Cell> place_named_start(const Token& value, const GridCensus& census, Blueprint& blueprint,
                                      Diagnostics& diagnostics);

}  // namespace inkhop
