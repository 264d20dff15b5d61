#include "inkhop/cli/loading.hpp"

#include <fmt/format.h>

#include "inkhop/core/path.hpp"
#include "inkhop/formats/replay_text.hpp"
#include "inkhop/store/read_file.hpp"

namespace inkhop {

void report(const LevelReading& reading, const std::filesystem::path& path) {
    fmt::print(stderr, "{}", describe(reading.diagnostics, path_to_utf8(path), reading.text->utf8));
}

LevelReading load_level(const LevelArgument& argument) {
    LevelReading reading = read_level(read_file(argument.path, max_level_bytes), argument.rules);
    report(reading, argument.path);
    return reading;
}

std::optional<Replay> load_replay(const std::filesystem::path& path, const Level& level) {
    ReplayReading reading = read_replay(read_file(path, max_replay_bytes));
    warn_of_misfit(reading, level);
    fmt::print(stderr, "{}", describe(reading.diagnostics, path_to_utf8(path), reading.text));
    return std::move(reading.replay);
}

}  // namespace inkhop
