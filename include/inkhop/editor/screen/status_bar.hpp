#pragma once

#include "inkhop/editor/screen/background_checker.hpp"

namespace inkhop {

/// Two lines below the level. At the left of the first stands a fault, or else the solver's verdict.
struct StatusLines {
    std::string file;  ///< at the right of the first
    bool unsaved = false;
    std::string hint;  ///< at the left of the second
    Colour hint_colour = colours::pencil;
    std::string position;  ///< at the right of the second
};

/// What the checker has to say, in one sentence.
std::string status_sentence(const BackgroundChecker& checker);

void draw_status_bar(Canvas& canvas, const Boxf& bar, const BackgroundChecker& checker, const StatusLines& lines);

}  // namespace inkhop
