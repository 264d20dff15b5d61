#pragma once

#include <filesystem>

#include "inkhop/shell/context.hpp"
#include "inkhop/shell/scene.hpp"

// The ways into a level. Each that cannot be taken posts a notice that says why, and stays.

namespace inkhop {

/// The level in that file, or nothing and a notice.
std::optional<Level> open_level(Context& context, const std::filesystem::path& path);

Next play_file(Context& context, const std::filesystem::path& path);
/// The level after that one of the campaign, or the ending.
Next play_next_level(Context& context, const LevelKey& key);
Next play_random_level(Context& context);
Next watch_best_run(Context& context, Level level, const LevelKey& key);
Next edit_file(Context& context, const std::filesystem::path& path);

/// Writes a generated level into "My levels", says so, and stays.
Next keep_level(Context& context, const Level& level);

}  // namespace inkhop
