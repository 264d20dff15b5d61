#pragma once

#include <memory>
#include <span>

#include "inkhop/formats/notebook_text.hpp"
#include "inkhop/store/level_list.hpp"

namespace inkhop {

/// Whose a notebook is, which decides what may be done to it.
enum class Owner : std::uint8_t {
    game,
    my_levels,  ///< the loose levels of "My levels", whose subfolders are not its chapters
    player,     ///< one of those subfolders
    other,      ///< someone else's, on the shelf or anywhere
};

struct Chapter {
    std::string name;  ///< "Meadow", from the folder `1-meadow`; empty for the levels that lie in no subfolder
    int needs_stars = 0;
    std::size_t first_level = 0;
    std::size_t level_count = 0;           ///< never 0
    std::optional<int> back_page_stars{};  ///< its last level is an extra, which that many of its big stars open
};

/// A folder of levels in the order of their numbers, whose subfolders are chapters.
class Notebook {
public:
    using Ptr = std::shared_ptr<const Notebook>;

    /// Opens no level and never throws. What cannot be read is among the faults.
    Notebook(std::filesystem::path folder, Owner owner);
    static Ptr read(const std::filesystem::path& folder, Owner owner);

    const std::filesystem::path& folder() const { return folder_; }
    Owner owner() const { return owner_; }
    bool is_mine() const { return owner_ == Owner::my_levels || owner_ == Owner::player; }
    /// The name is never empty.
    const NotebookInfo& info() const { return info_; }
    const std::vector<Chapter>& chapters() const { return chapters_; }
    /// Of all the chapters, in the order of play.
    const std::vector<LevelEntry>& levels() const { return levels_; }
    /// Sentences that each name a file.
    const std::vector<std::string>& faults() const { return faults_; }
    /// Whether each level is shut until the one before it is done. That suits the game's own long notebooks, but
    /// nobody should be kept from a friend's third level by the second.
    bool opens_in_order() const;

    std::span<const LevelEntry> levels_of(const Chapter& chapter) const;
    // These take one of `levels()` itself, and not a copy.
    std::size_t index_of(const LevelEntry& level) const { return static_cast<std::size_t>(&level - levels_.data()); }
    const Chapter& chapter_of(const LevelEntry& level) const;
    /// A hard extra at the end of a chapter, which nothing waits for.
    bool is_back_page(const LevelEntry& level) const;

    /// Each is null if there is none in this notebook.
    const LevelEntry* find(const LevelKey& key) const;
    const LevelEntry* after(const LevelKey& key) const;
    const LevelEntry* level_at(const std::filesystem::path& path) const;

private:
    NotebookInfo read_info(const std::filesystem::path& chapter);
    void add_chapter(const std::filesystem::path& chapter, const std::vector<std::filesystem::path>& files);
    LevelKey key_for(const std::filesystem::path& chapter, const std::filesystem::path& file) const;

    std::filesystem::path folder_;
    Owner owner_;
    NotebookInfo info_;
    std::vector<Chapter> chapters_;
    std::vector<LevelEntry> levels_;
    std::vector<std::string> faults_;
};

/// Whether a subfolder of that name holds a notebook's own art or sound, and so is no chapter.
bool is_asset_folder(const std::filesystem::path& name);

}  // namespace inkhop
