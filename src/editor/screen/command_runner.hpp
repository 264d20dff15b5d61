#pragma once

#include "inkhop/editor/screen/commands.hpp"
#include "inkhop/editor/screen/workspace.hpp"

namespace inkhop {

/// Carries out a button's or a shortcut's command. May throw RefusedEdit.
void obey(Workspace& work, Command command);

}  // namespace inkhop
