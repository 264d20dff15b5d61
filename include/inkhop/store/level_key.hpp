#pragma once

#include <filesystem>
#include <string>

namespace inkhop {

/// What progress knows a level by. `Campaign::key_of` gives the right one for any file.
struct LevelKey {
    std::string text;  ///< always valid UTF-8

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparison with 0 that this implies
    friend auto operator<=>(const LevelKey&, const LevelKey&) = default;
};

/// For a level of the campaign, by a name that has no number in it, so that renumbering loses nothing.
LevelKey campaign_key(std::string_view name);

/// For any other level. Every way of spelling one file's path gives the same key.
LevelKey file_key(const std::filesystem::path& path);

}  // namespace inkhop
