#pragma once

#include <cstdio>

#include "inkhop/cli/commands.hpp"
#include "inkhop/formats/level_text.hpp"
#include "inkhop/sim/replay.hpp"

namespace inkhop {

/// Prints the diagnostics to standard error.
void report(const LevelReading& reading, const std::filesystem::path& path);

/// Reads and reports. `level` is empty if the file has errors.
LevelReading load_level(const LevelArgument& argument);

/// Reads and reports, with a warning if it was recorded on something other than `level`. Nothing if it has errors.
std::optional<Replay> load_replay(const std::filesystem::path& path, const Level& level);

/// One line: won or not, the score, and the hash of the state.
void print_run_summary(const Level& level, int ticks, std::FILE* stream = stdout);

}  // namespace inkhop
