#pragma once

#include "grid_census.hpp"

// What can be wrong with a grid once its legend is known.

namespace inkhop {

/// Characters that mean nothing.
void report_unknown_characters(const GridCensus& census, const Legend& legend, Diagnostics& diagnostics);
void check_one_start(const GridCensus& census, const Legend& legend, Diagnostics& diagnostics);
void warn_of_short_rows(const GridCensus& census, Diagnostics& diagnostics);
/// For the `monogame` dialect.
void warn_of_unmodelled(const GridCensus& census, Diagnostics& diagnostics);

}  // namespace inkhop
