#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "inkhop/store/notebook.hpp"
#include "inkhop/store/progress.hpp"

// Where a notebook's comics are, and when each is due. Nothing is saved about them: it all follows from progress.

namespace inkhop {

enum class ComicMoment : std::uint8_t { before, after, ending };

/// A folder of panels: `comics/before-N` or `comics/after-N` beside level N, or the notebook's `comics/ending`.
struct Comic {
    std::filesystem::path folder;
    ComicMoment moment = ComicMoment::before;
    const LevelEntry* level = nullptr;  ///< in its notebook; for the ending, the last that is no back page
};

/// In the order of the story.
std::vector<Comic> comics_of(const Notebook& notebook);
/// Those that the player has come to.
std::vector<Comic> comics_reached(const Notebook& notebook, const Progress& progress);
/// What lies between the level before and this one, unless this one has been begun. `level` is one of the notebook's.
std::vector<Comic> comics_leading_to(const Notebook& notebook, const Progress& progress, const LevelEntry& level);
/// What comes after the last level.
std::vector<Comic> closing_comics(const Notebook& notebook);

/// A sentence for each folder in a `comics` that belongs to no level.
std::vector<std::string> stray_comics(const Notebook& notebook);

struct PanelName {
    std::filesystem::path picture;   ///< such as `2-drip-ending.svg`
    std::filesystem::path floating;  ///< `2.float.svg`, or empty if there is none
    std::vector<std::string> cues;   ///< "drip" and "ending"
};

/// The SVG files of a comic, in the order of their numbers. Opens none, and never throws.
std::vector<PanelName> panels_in(const std::filesystem::path& folder);

}  // namespace inkhop
