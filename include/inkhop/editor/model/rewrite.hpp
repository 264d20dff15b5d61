#pragma once

#include <span>
#include <stdexcept>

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

/// `grid` has the size of the old one. Signs keep their texts, and the text of an erased sign waits for the next.
ParsedLevelFile::Ptr with_grid(const ParsedLevelFile::Ptr& old, const Patch& grid,
                               const std::optional<Carry>& carry = {});

ParsedLevelFile::Ptr with_margins(const ParsedLevelFile::Ptr& old, Margins margins);

/// Gives the header one line with that key for each value, reusing those that are there.
ParsedLevelFile::Ptr with_header(const ParsedLevelFile::Ptr& old, std::string_view key,
                                 std::span<const std::string> values);

/// Replaces a line of the file, for a fault that is in neither the grid nor a value. No text removes the line.
ParsedLevelFile::Ptr with_line(const ParsedLevelFile::Ptr& old, int number, std::string_view text);

}  // namespace inkhop
