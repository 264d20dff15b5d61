// Where the player's controls meet a level.
#pragma once

#include <string>

#include "inkhop/shell/context.hpp"
#include "inkhop/sim/level.hpp"

namespace inkhop {

/// A sign's text, with `{jump}` and the like turned into the player's own keys or buttons.
void fill_in_buttons(std::string_view text, const Controls& controls, std::string& result);

/// The live input for the next tick of that level, with the assists that alter play.
Input take_live_input(Context& context, const Level& level);

}  // namespace inkhop
