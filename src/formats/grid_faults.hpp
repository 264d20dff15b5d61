#pragma once

#include "grid_census.hpp"

// What can be wrong with a grid once its legend is known.

namespace inkhop {

/// Characters that mean nothing.
void report_strangers(const Census& census, const Legend& legend, Diagnostics& diagnostics);
void check_one_start(const Census& census, const Legend& legend, Diagnostics& diagnostics);
void warn_of_short_rows(const Census& census, Diagnostics& diagnostics);
/// For the `monogame` dialect.
void warn_of_unmodelled(const Census& census, Diagnostics& diagnostics);

}  // namespace inkhop
