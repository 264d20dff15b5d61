#pragma once

#include "inkhop/editor/model/rewrite.hpp"

namespace inkhop {

/// A slope from one cell toward another, as runs of even length, on ground down to the row below its foot. It is never
/// steeper than one in one, and a level drag rises by one row. `ground` is used if it is plain ground of some kind.
/// May throw RefusedEdit.
ParsedLevelFile::Ptr with_slope(const ParsedLevelFile::Ptr& old, Cell from, Cell to, char32_t ground);

}  // namespace inkhop
