#pragma once

#include <filesystem>

#include "inkhop/shell/context.hpp"
#include "inkhop/shell/scene.hpp"

// The ways into a level or a notebook. Each that cannot be taken posts a notice that says why, and stays.

namespace inkhop {

/// The level in that file, or nothing and a notice.
std::optional<Level> open_level(Context& context, const std::filesystem::path& path);

/// By itself, unless it is in one of the game's notebooks.
Next play_file(Context& context, const std::filesystem::path& path);
Next play_in_notebook(Context& context, const Notebook::Ptr& notebook, const std::filesystem::path& path);
/// Against one of the replays that lie beside it.
Next race_replay(Context& context, const Notebook::Ptr& notebook, const std::filesystem::path& path, ReplayKind kind);
/// The next level after that one that is open, can be played and is no back page; or the ending.
Next play_next_level(Context& context, const Notebook::Ptr& notebook, const LevelKey& key);
/// Of the kind that was last chosen.
Next play_random_level(Context& context);
Next watch_best_run(Context& context, Level level, const LevelKey& key);
Next edit_file(Context& context, const std::filesystem::path& path);

/// Its map.
Next open_notebook(Context& context, const Notebook::Ptr& notebook);
/// A level is played. A folder or a zip is put on the shelf, and opened.
Next open_dropped(Context& context, const std::filesystem::path& path);

/// Writes a level that has no file into "My levels", says so, and stays.
Next keep_level(Context& context, const Level& level, const LevelKey& key);

}  // namespace inkhop
