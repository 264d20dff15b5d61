#pragma once

#include "grid_census.hpp"

// What can be wrong with a grid once its legend is known.

namespace inkhop {

/// Characters that mean nothing.
void report_unknown_characters(const GridCensus& census, const Legend& legend, Diagnostics& diagnostics);
void check_one_start(const GridCensus& census, const Legend& legend, Diagnostics& diagnostics);
/// Names the rows that differ from most, or failing that from the longest.
void warn_of_uneven_rows(const GridCensus& census, Diagnostics& diagnostics);
/// For the `monogame` dialect.
void warn_of_unmodelled(const GridCensus& census, Diagnostics& diagnostics);

}  // namespace inkhop
