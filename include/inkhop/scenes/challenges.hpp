#pragma once

#include "inkhop/formats/level_text.hpp"
#include "inkhop/scenes/rival.hpp"
#include "inkhop/shell/context.hpp"
#include "inkhop/shell/scene.hpp"

// Sending a best run to a friend, and racing theirs. Each that cannot be done posts a notice that says why, and stays.

namespace inkhop {

// Both take the best run on the level as it is now. `name` is what the level is called on the screen.
Next copy_challenge(Context& context, const Level& level, const LevelKey& key, std::string_view name);
Next save_challenge(Context& context, const Level& level, const LevelKey& key, std::string_view name);

/// Ctrl+V or Shift+Insert.
bool is_paste(const Event& event);
/// Plays the level on the clipboard, against its run if it is a challenge.
Next play_pasted(Context& context);

/// The run that a level's file carries, if any. One that cannot be raced is left out, with a notice.
std::optional<Rival> challenger_in(Context& context, const LevelReading& reading);

}  // namespace inkhop
