#pragma once

#include "inkhop/store/notebook_progress.hpp"

namespace inkhop {

/// Like "3 / 12".
std::string total_text(Total total);

/// What to say of a level in a list: its best time, or how far the player has got.
std::string standing_text(const LevelProgress& progress, const LevelSummary& summary);

/// Why a level of that notebook is shut, and what opens it.
std::string lock_text(const Notebook& notebook, const Progress& progress, const LevelEntry& level, Lock lock);

/// A broken level's file and its first error.
std::string fault_text(const LevelEntry& level);

}  // namespace inkhop
