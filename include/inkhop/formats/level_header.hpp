#pragma once

#include <optional>
#include <span>
#include <vector>

#include "inkhop/formats/legend.hpp"
#include "inkhop/formats/level_layout.hpp"

namespace inkhop {

/// The newest version of level text that this program reads.
inline constexpr int level_format = 1;

/// Every key that a header may have.
std::span<const std::string_view> header_keys();
/// `name` must be in lower case.
bool is_header_key(std::string_view name);
/// Whether the words are one of those keys and its value.
bool is_header_line(const Token& words);

/// The part of the header that says how to read the grid.
struct GridKeys {
    std::optional<Dialect> dialect;
    Legend legend;
    std::optional<Token> start{};
};

/// Reads `COLUMN,ROW`, which count from 1.
std::optional<Cell> parse_column_and_row(std::string_view text);

/// Nothing if the file comes from a newer version, in which case the rest of it may mean anything.
std::optional<GridKeys> read_grid_keys(const LevelLayout& layout, Diagnostics& diagnostics);

/// Fills in all of `blueprint` but its map. `forced_rules` wins over the header, and the header over the dialect.
void read_level_keys(const LevelLayout& layout, Dialect dialect, std::optional<RuleSet> forced_rules,
                     Blueprint& blueprint, Diagnostics& diagnostics);

}  // namespace inkhop
