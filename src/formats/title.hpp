#pragma once

#include "inkhop/formats/legend.hpp"

// Telling words from tiles, above the grid.

namespace inkhop {

/// Whether every character meant something in some dialect of the first release, or does in `defined`.
bool is_all_tiles(std::string_view text, const Legend& defined);

/// The same for today's `inkhop` dialect. This may only choose a warning, or accept what would be an error.
bool is_all_tiles_today(std::string_view text, const Legend& defined);

/// Whether it is all tiles today, with gaps or lines between them such as no title has.
bool is_row_of_newer_tiles(std::string_view text, const Legend& defined);

/// Whether a person would take this line for a title, even if it is spelled in tiles, as "Forge" is.
bool reads_as_words(std::string_view text, const Legend& defined);

}  // namespace inkhop
