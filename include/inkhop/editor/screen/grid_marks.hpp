#pragma once

#include "inkhop/editor/model/jump_arc.hpp"
#include "inkhop/editor/screen/background_checker.hpp"
#include "inkhop/editor/screen/grid_input.hpp"

// What the editor draws over the level.

namespace inkhop {

void draw_grid_lines(Canvas& canvas, const GridView& view);
void draw_handles(Canvas& canvas, const GridView& view, std::optional<Side> active);

/// A frame round each fault's cell, and each character that is not a tile as it is written.
void draw_fault_marks(Canvas& canvas, const GridView& view, const ParsedLevelFile& parsed,
                      std::span<const Fault> faults);

/// They go both ways, from the two ends of the cell's floor.
void draw_jump_arcs(Canvas& canvas, const GridView& view, Cell cell, const JumpArcs& arcs);

/// The selection, and at the cursor what a press would do.
void draw_cursor(Canvas& canvas, const GridView& view, const EditSession& session, const GridInput& input);

/// For the sign whose text is being typed.
void draw_cell_in_focus(Canvas& canvas, const GridView& view, Cell cell);

/// A bubble over the cell with its fault, or with the text of its sign.
void draw_cell_note(Canvas& canvas, const GridView& view, Cell cell, std::span<const Fault> faults);

}  // namespace inkhop
