#pragma once

#include "inkhop/editor/screen/workspace.hpp"

namespace inkhop {

/// Draws the editor's parts in order.
void draw_editor(Canvas& canvas, const Workspace& work, Stacking stacking);

}  // namespace inkhop
