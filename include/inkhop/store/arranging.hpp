#pragma once

#include "inkhop/store/file_changes.hpp"
#include "inkhop/store/notebook.hpp"

// What the player can do to levels and notebooks, each as a change for a FileHistory. Nothing here writes. A level's
// replays go wherever the level goes. What cannot be done throws one line.

namespace inkhop {

enum class Shift : std::int8_t { earlier = -1, later = 1 };

/// Sets the name in its header, and names the file after it.
FileChange renaming_level(const LevelEntry& level, const std::string& name);
FileChange moving_level(const LevelEntry& level, const Notebook& destination);
/// Makes that the author's run, or the fast route.
FileChange setting_replay(const LevelEntry& level, const std::string& replay_text,
                          ReplayKind kind = ReplayKind::authors);

FileChange renaming_notebook(const Notebook& notebook, const std::string& name);
/// `key` is one of those in `notebook.ini`.
FileChange describing_notebook(const Notebook& notebook, std::string_view key, const std::string& value);

// These take a level's file or a notebook's folder, and what the player calls it.
bool can_shift(const std::filesystem::path& path, Shift shift);
/// Swaps it with its neighbour, and numbers all in that folder from 1.
FileChange shifting(const std::filesystem::path& path, const std::string& name, Shift shift);
/// Moves it to the trash, which the game never empties.
FileChange deleting(const std::filesystem::path& path, const std::string& name,
                    const std::filesystem::path& data_folder);
std::filesystem::path trash_folder(const std::filesystem::path& data_folder);

/// A free path that comes after the notebook's other levels, if they are numbered.
std::filesystem::path path_for_new_level(const Notebook& notebook, const std::string& stem);

/// This one does write: a folder in "My levels", with its `notebook.ini`.
std::filesystem::path make_notebook(const std::filesystem::path& data_folder, const std::string& name);

}  // namespace inkhop
