#pragma once

#include <optional>

#include "inkhop/formats/diagnostics.hpp"
#include "inkhop/sim/replay.hpp"

namespace inkhop {

/// The newest version of replay text that this program reads.
inline constexpr int replay_format = 1;

/// Enough for a new line on every tick of the longest replay.
inline constexpr std::size_t max_replay_bytes = std::size_t{160} << 20;

/// Where a replay says what it was recorded on.
struct ReplayPlaces {
    Place physics;
    Place level;
    Place rules;
};

struct ReplayReading {
    std::optional<Replay> replay;  ///< only if there are no errors
    Diagnostics diagnostics;
    std::string text;  ///< as UTF-8, for showing the diagnostics
    ReplayPlaces places;
};

ReplayReading read_replay(std::string_view bytes);

/// Adds a warning for each way in which the replay was recorded on something other than `level`.
void warn_of_misfit(ReplayReading& reading, const Level& level);

std::string write_replay(const Replay& replay);

}  // namespace inkhop
