#pragma once

#include <optional>
#include <string_view>

// Level text that was saved from a spreadsheet.

namespace inkhop {

/// The tab, comma or semicolon with which most rows are cells of at most one character. None for typed text.
std::optional<char> find_separator(std::string_view text);

/// A spreadsheet pads a line of text with separators, and quotes it if it holds one.
std::string_view without_sheet_padding(std::string_view line, std::optional<char> separator);

}  // namespace inkhop
