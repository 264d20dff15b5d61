#pragma once

#include "inkhop/shell/context.hpp"

namespace inkhop {

/// Saves a win, and tells the player of each back page and ink that it opened. True if it set a record.
/// `notebook` is null for a level played by itself.
bool reward_win(Context& context, const Notebook* notebook, const LevelKey& key, const Win& win);

}  // namespace inkhop
