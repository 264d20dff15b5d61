#pragma once

#include "inkhop/formats/legend.hpp"
#include "inkhop/formats/level_layout.hpp"

namespace inkhop {

/// A row that begins with two rising slopes is a comment. This warns of a comment that was probably meant as a row.
void warn_of_slope_rows(std::string_view text, const LevelLayout& layout, const Legend& defined,
                        Diagnostics& diagnostics);

}  // namespace inkhop
