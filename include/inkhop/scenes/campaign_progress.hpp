#pragma once

#include "inkhop/store/campaign.hpp"
#include "inkhop/store/progress.hpp"

// Where a player stands in the campaign.

namespace inkhop {

/// The first level, one that has been finished or skipped, and the one after such a level.
bool is_open(const Campaign& campaign, const Progress& progress, const LevelEntry& level);

/// The level that was left unfinished last, or else the next that is still to do. Null only if there are no levels.
const LevelEntry* level_to_continue(const Campaign& campaign, const Progress& progress);

/// Whether the record on the level as it is now is within its par time.
bool has_par_medal(const LevelProgress& progress, const LevelSummary& summary);

/// What to say of a level in a list: its best time, or how far the player has got.
std::string standing_text(const LevelProgress& progress, const LevelSummary& summary);

}  // namespace inkhop
