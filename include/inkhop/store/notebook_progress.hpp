#pragma once

#include "inkhop/store/notebook.hpp"
#include "inkhop/store/progress.hpp"

// Where a player stands in a notebook.

namespace inkhop {

/// Wherever the level lay when it was played.
LevelProgress progress_on(const Progress& progress, const LevelEntry& level);

/// What keeps a level shut.
enum class Lock : std::uint8_t { open, level_before, chapter_stars, back_page_stars };

/// For each level. One that has been finished or skipped is always open.
std::vector<Lock> locks_of(const Notebook& notebook, const Progress& progress);

/// The level that was left unfinished last, or else the next open one that is still to do, with back pages last.
/// Null only if there are no levels.
const LevelEntry* level_to_continue(const Notebook& notebook, const Progress& progress);

/// The next level that has no errors and is no back page, or null.
const LevelEntry* playable_after(const Notebook& notebook, const LevelKey& key);

/// What the record on the level as it is now has earned.
Medal medal_on(const LevelProgress& progress, const LevelEntry& level);

/// Those won in that chapter, which are what opens its back page.
int big_stars_in(const Notebook& notebook, const Chapter& chapter, const Progress& progress);

struct Total {
    int won = 0;
    int possible = 0;
};

/// Of the levels that can be played.
struct NotebookTotals {
    Total levels;  ///< but for back pages
    Total big_stars;
    Total medals;  ///< three to a level
};

NotebookTotals totals_of(const Notebook& notebook, const Progress& progress);

}  // namespace inkhop
