#pragma once

#include "inkhop/store/notebook.hpp"
#include "inkhop/store/progress.hpp"

namespace inkhop {

/// Where the notebooks that were given to the player are kept.
std::filesystem::path given_notebooks_folder(const std::filesystem::path& data_folder);
/// Where zips and challenges are written, to be sent on.
std::filesystem::path outbox_folder(const std::filesystem::path& data_folder);

/// The subfolders that are notebooks, in the order of their numbers. None if the folder cannot be read.
std::vector<std::filesystem::path> notebook_folders_in(const std::filesystem::path& folder);

/// All the notebooks that the player has. The folders are the list.
class Shelf {
public:
    Shelf(const std::filesystem::path& game_levels, std::optional<std::filesystem::path> data_folder);

    /// The game's own that have levels: `story` first, and then the others by name.
    const std::vector<Notebook::Ptr>& game_notebooks() const { return game_notebooks_; }
    /// Those, "My levels", the notebooks in it, and the ones that were given, as they are on the disk now.
    std::vector<Notebook::Ptr> all() const;

    /// The game's notebook that was played last, or else its first. Null if it has none.
    Notebook::Ptr current(const Progress& progress) const;
    /// The game's notebook that holds that file, or null.
    Notebook::Ptr game_notebook_with(const std::filesystem::path& level) const;
    /// The key of any level file, the game's or not.
    LevelKey key_of(const std::filesystem::path& level) const;
    /// The notebook in any folder, on the shelf or not.
    Notebook::Ptr notebook_at(const std::filesystem::path& folder) const;

private:
    std::vector<Notebook::Ptr> game_notebooks_;
    std::optional<std::filesystem::path> data_folder_;
};

}  // namespace inkhop
