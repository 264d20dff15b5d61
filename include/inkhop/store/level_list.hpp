#pragma once

#include <optional>
#include <string>
#include <vector>

#include "inkhop/sim/tile.hpp"
#include "inkhop/store/level_key.hpp"
#include "inkhop/store/medals.hpp"

namespace inkhop {

/// What a list of levels shows of each.
struct LevelSummary {
    std::string name;  ///< from the header, or else from the file's name
    std::string author;
    std::optional<std::string>
        error;  ///< why it cannot be played; if so, only the name, author and theme are filled in
    Theme theme = Theme::green;
    std::optional<int> par_ticks;
    int stars = 0;  ///< of every kind
    int big_stars = 0;
    std::uint64_t hash = 0;
    int flaps = 0;
};

/// A level in a list. Its file is not opened until the summary is wanted.
class LevelEntry {
public:
    LevelEntry(LevelKey key, std::filesystem::path path) : key_(std::move(key)), path_(std::move(path)) {}

    const LevelKey& key() const { return key_; }
    const std::filesystem::path& path() const { return path_; }
    /// The `.replay` file beside it, if there is one.
    std::optional<std::filesystem::path> replay_path() const;
    /// Read at the first call and then remembered. Never throws.
    const LevelSummary& summary() const;
    /// Likewise, and apart from the summary because it plays the fast route through.
    const std::optional<MedalTimes>& medal_times() const;
    /// For when the file may have changed.
    void forget_summary() const {
        summary_.reset();
        knows_medal_times_ = false;
    }

private:
    LevelKey key_;
    std::filesystem::path path_;
    mutable std::optional<LevelSummary> summary_;
    mutable std::optional<MedalTimes> medal_times_;
    mutable bool knows_medal_times_ = false;
};

/// "2-first-steps" gives "first-steps". A name that is only a number stays as it is.
std::string without_number(const std::filesystem::path& name);
/// "2-first-steps" gives "First Steps".
std::string title_from_file_name(const std::filesystem::path& name);

/// "First Steps!" gives "first-steps". Never empty, and safe on every system.
std::string file_name_for(std::string_view title);

std::filesystem::path my_levels_folder(const std::filesystem::path& data_folder);

/// `stem`.txt in that folder, or else the first of `stem`-2.txt, `stem`-3.txt and so on that is not taken.
std::filesystem::path free_level_path(const std::filesystem::path& folder, const std::filesystem::path& stem);
/// Likewise with any extension, or none for a folder.
std::filesystem::path free_path(const std::filesystem::path& folder, const std::filesystem::path& stem,
                                std::string_view extension);

}  // namespace inkhop
