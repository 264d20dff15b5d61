#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "inkhop/editor/model/parsed_level_file.hpp"

// Each of these gives the next version of a file, and changes no byte that it need not. Each reads its result back, and
// throws RefusedEdit if that is not what was asked for.

namespace inkhop {

/// An edit that level text cannot hold. The message is for the author.
struct RefusedEdit : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Tiles that an edit carries from one place to another.
struct Carry {
    CellRange from;
    Vec2i by;
};

/// The text that a sign brings with it.
struct SignText {
    Cell cell;
    std::string text;
};

/// Some neighbouring columns (along x) or rows (along y).
struct Band {
    Axis axis;
    int first = 0;
    int count = 1;
};

/// `grid` has the size of the old one. Signs keep their texts, and the text of an erased sign waits for the next.
/// A row that would begin // gets another character for its first cell, through the legend.
ParsedLevelFile::Ptr with_grid(const ParsedLevelFile::Ptr& old, const Patch& grid,
                               const std::optional<Carry>& carry = {}, std::span<const SignText> brought = {});

ParsedLevelFile::Ptr with_margins(const ParsedLevelFile::Ptr& old, Margins margins);

/// Ground, ladders and the like that the new cells cut through carry on across them.
ParsedLevelFile::Ptr with_band_inserted(const ParsedLevelFile::Ptr& old, Band band);
ParsedLevelFile::Ptr with_band_deleted(const ParsedLevelFile::Ptr& old, Band band);

/// Gives the header one line with that key for each value, reusing those that are there.
ParsedLevelFile::Ptr with_header(const ParsedLevelFile::Ptr& old, std::string_view key,
                                 std::span<const std::string> values);

/// `index` counts the lines with that key.
ParsedLevelFile::Ptr without_header_line(const ParsedLevelFile::Ptr& old, std::string_view key, std::size_t index);

/// Replaces a line of the file, for a fault that is in neither the grid nor a value. No text removes the line.
ParsedLevelFile::Ptr with_line(const ParsedLevelFile::Ptr& old, int number, std::string_view text);

}  // namespace inkhop
