#pragma once

#include <map>

#include "inkhop/core/function_ref.hpp"
#include "inkhop/formats/level_header.hpp"

namespace inkhop {

/// What one pass over a grid finds, before anything is known of what its characters mean.
struct GridCensus {
    /// How often a character is used, and its first two cells.
    struct Use {
        int count = 0;
        Cell first;
        Cell second;
    };

    const LevelLayout& layout;
    const Legend& defined;  ///< by the header
    int width = 0;
    std::vector<int> row_widths;  ///< without any comment
    std::map<char32_t, Use> uses;

    Use use_of(char32_t character) const { return uses.contains(character) ? uses.at(character) : Use{}; }
    /// 0 for a character that the header defines, as it then says nothing about the dialect.
    int count(char32_t character) const { return defined.contains(character) ? 0 : use_of(character).count; }
    Place place(Cell cell) const { return place_of(layout, cell.x, cell.y); }
    Place first_place(char32_t character) const { return place(use_of(character).first); }
};

/// Nothing if the grid is past the limits.
std::optional<GridCensus> take_census(const LevelLayout& layout, const Legend& defined, Diagnostics& diagnostics);

/// Visits each run of one character in a row: its first column, its length and the character.
void visit_runs(const std::vector<GridCell>& row, FunctionRef<void(int, int, char32_t)> visitor);

}  // namespace inkhop
