#pragma once

#include <optional>
#include <string>

#include "inkhop/formats/diagnostics.hpp"
#include "inkhop/sim/replay.hpp"

// A challenge is a level with a winning run in its comments, so whatever reads a level reads a challenge.

namespace inkhop {

inline constexpr int max_challenge_ticks = 60 * 60 * ticks_per_second;

std::string write_challenge(const Blueprint& blueprint, const Replay& run);

struct ChallengeReading {
    std::optional<Replay> run;  ///< only if the text has one, and it wins the level
    Diagnostics diagnostics;    ///< why a run that is there cannot be raced
};

/// `level` was read from `text`, which is UTF-8.
ChallengeReading read_challenge(std::string_view text, const Level& level);

/// Without the lines of backticks that keep a grid in shape in a chat message.
std::string_view without_code_fence(std::string_view text);

}  // namespace inkhop
