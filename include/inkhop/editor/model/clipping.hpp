#pragma once

#include <string>
#include <vector>

#include "inkhop/editor/model/rewrite.hpp"

namespace inkhop {

/// A piece of a level that is on its way to a place in `level`.
struct Clipping {
    ParsedLevelFile::Ptr level;  ///< with whatever legend entries the piece needs
    Patch tiles;
    std::vector<SignText> signs{};  ///< counted from the piece's corner
};

Clipping clipping_of(const ParsedLevelFile::Ptr& level, const CellRange& range);

/// Level text: the rows, under the `legend` and `sign` lines that they need, if any.
std::string clipping_text(const Clipping& clipping);

/// Takes rows from the editor, a text editor or a spreadsheet, and spells them for `level`. Of a header only the
/// legend, the dialect and the signs count. May throw RefusedEdit.
Clipping clipping_from_text(const ParsedLevelFile::Ptr& level, std::string_view text);

/// As seen in a mirror: belts, slopes, cannons and chasers turn round too. May throw RefusedEdit.
Clipping flipped(const Clipping& clipping, Axis axis);

}  // namespace inkhop
