#pragma once

#include <filesystem>
#include <string>

namespace inkhop {

/// Where a level lies, which is what its progress is filed under. `Shelf::key_of` gives the right one for any file.
struct LevelKey {
    std::string text;  ///< always valid UTF-8

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparison with 0 that this implies
    friend auto operator<=>(const LevelKey&, const LevelKey&) = default;
};

/// For a level in one of the game's own notebooks, by a name that has no number in it.
LevelKey game_level_key(std::string_view notebook, std::string_view name);

// Levels with no file. Records are kept for each version of a level, so one key serves for all of a kind.
LevelKey random_level_key();
LevelKey pasted_level_key();
LevelKey daily_page_key();
bool is_shared_key(const LevelKey& key);

/// For any other level. Every way of spelling one file's path gives the same key.
LevelKey file_key(const std::filesystem::path& path);

}  // namespace inkhop
