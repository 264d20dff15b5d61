#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "inkhop/formats/token.hpp"

namespace inkhop {

/// A comment that was written where only tiles can be.
struct RowComment {
    int column = 0;     ///< how many cells of the row come before it, less the spaces between
    Severity severity;  ///< a warning if it is spelled in tiles, and so loads as them
};

/// Which lines of a level's text are what. It points into that text.
struct LevelLayout {
    std::optional<Token> title;              ///< a bare name above the grid
    std::vector<Entry> header;               ///< only those with known keys
    std::vector<Line> rows;                  ///< the grid; comments within it are left out
    std::optional<char> separator;           ///< between the cells of a grid saved from a spreadsheet
    std::map<int, RowComment> row_comments;  ///< by row; already reported
};

/// Nothing if the grid is past the limits.
std::optional<LevelLayout> find_layout(std::string_view text, Diagnostics& diagnostics);

/// One cell of a row as it is written.
struct GridCell {
    char32_t character;     ///< a space for an empty cell of a spreadsheet, and for a no-break space
    std::string_view text;  ///< where it stands in the line, with any quotes
    bool overfull = false;  ///< a spreadsheet's cell with more than one character in it
};

/// Replaces `cells` with those of the row, up to its last that is not blank, or to one more than a map can have.
void split_row(std::string_view row, std::optional<char> separator, std::vector<GridCell>& cells);

/// Where a cell of the map stands in the file.
Place place_of(const LevelLayout& layout, int column, int row);

}  // namespace inkhop
