// The words for what the solver has found. The command line, the editor and live reload all use these.
#pragma once

#include <optional>
#include <string>

#include "inkhop/formats/level_text.hpp"
#include "inkhop/solver/solve.hpp"

namespace inkhop {

/// Adds a warning for each thing that the author should look at.
void warn_of_findings(const Solution& solution, const Level& level, const LevelLayout& layout,
                      Diagnostics& diagnostics);

/// A sentence that starts in lower case, and that says "probably" unless it is proved.
std::string cause_in_words(const DeadEnd& dead_end, const LevelLayout& layout);

/// The verdict and what goes with it, as part of a line.
std::string outcome_in_words(const Solution& solution, const LevelLayout& layout);

/// The same in short, for a window.
std::string outcome_in_short(const Solution& solution);

}  // namespace inkhop
