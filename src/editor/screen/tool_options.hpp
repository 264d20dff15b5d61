#pragma once

#include <optional>

#include "inkhop/editor/screen/commands.hpp"
#include "inkhop/editor/screen/workspace.hpp"

// What lies along the top of the view for the tool in hand: buttons for a selection, or the timetable's slider.

namespace inkhop {

std::optional<Command> option_button_at(const Workspace& work, Vec2f point);

/// Nothing unless things are being tuned and some run on a timetable.
std::optional<Boxf> timetable_box(const Workspace& work);
void follow_timetable_slider(Workspace& work, Vec2f point);

void draw_tool_options(Canvas& canvas, const Workspace& work);

}  // namespace inkhop
