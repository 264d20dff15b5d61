#pragma once

#include <optional>
#include <string_view>

#include "inkhop/formats/legend.hpp"
#include "inkhop/formats/level_layout.hpp"

// Level text that was saved from a spreadsheet.

namespace inkhop {

/// The tab, comma or semicolon with which most rows are cells of at most one character. None for typed text.
std::optional<char> find_separator(std::string_view text);

/// Whether a grid that was taken for a spreadsheet has a typed row wider than any row of cells. It cannot load as a
/// spreadsheet, and the slip is then the separators.
bool was_typed_after_all(const LevelLayout& layout);

/// Whether the rows are lists of tile numbers, as map editors export them, that `defined` cannot give a meaning.
bool is_grid_of_numbers(const LevelLayout& layout, const Legend& defined);

/// A spreadsheet pads a line of text with separators, and quotes it if it holds one.
std::string_view without_sheet_padding(std::string_view line, std::optional<char> separator);

}  // namespace inkhop
