#pragma once

#include <vector>

#include "inkhop/formats/token.hpp"
#include "inkhop/sim/replay.hpp"

// The words on a line of a replay. For the sake of spreadsheets, commas, semicolons and quotes are gaps, as spaces are.

namespace inkhop {

/// Without the gaps at either end.
std::string_view without_gaps(std::string_view text);

/// Takes all up to the next gap. A comma that a digit follows is a decimal comma, and no gap.
std::string_view take_number(std::string_view& text);

/// Reads `left=0.62 jump`, as far as its first fault.
Input read_buttons(const Token& words, Diagnostics& diagnostics);

/// Both included, counting from 1.
struct TickRange {
    int first = 1;
    int last = Replay::max_ticks;
};

/// Reads `no-harm`, for the whole run, or `no-harm=300-900`, as far as its first fault.
void read_assists(const Token& words, std::vector<TickRange>& unharmed, Diagnostics& diagnostics);

}  // namespace inkhop
