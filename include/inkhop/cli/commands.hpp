#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "inkhop/core/vec2.hpp"
#include "inkhop/generator/daily_page.hpp"
#include "inkhop/sim/rules.hpp"

// Each command is a struct of its arguments and a function that carries it out. A file or a device that cannot be
// used throws, and is reported once, by `run_command_line`.

namespace inkhop {

enum class ExitStatus : std::uint8_t {
    success = 0,
    bad_content = 1,  ///< a level or a replay has errors, or no route was found
    unusable = 2,     ///< wrong usage, or a file or a device that cannot be used
};

struct LevelArgument {
    std::filesystem::path path;
    std::optional<RuleSet> rules;
};

struct WindowArguments {
    std::optional<Vec2i> size;
    std::optional<std::filesystem::path> data_dir;
    bool error_box = false;
};

struct PlayCommand {
    LevelArgument level;  ///< an empty path opens the title screen, and a folder or a zip its map
    std::optional<std::filesystem::path> replay;
    std::optional<std::filesystem::path> record;
    std::optional<std::filesystem::path> ghost;
    WindowArguments window;
};

struct EditCommand {
    LevelArgument level;
    WindowArguments window;
};

struct CheckCommand {
    std::vector<std::filesystem::path> paths;
    std::optional<RuleSet> rules;
    bool solve = false;
    double budget_seconds = 10;
    bool json = false;
};

struct RunCommand {
    LevelArgument level;
    std::filesystem::path replay;
    bool trace = false;
    bool json = false;
};

struct SolveCommand {
    LevelArgument level;
    std::optional<std::filesystem::path> output;
    bool all_stars = false;
    int hold_ticks = 1;
    int slack_ticks = 0;
    double budget_seconds = 10;
    bool json = false;
};

struct RenderCommand {
    LevelArgument level;
    std::filesystem::path output;
    std::optional<std::filesystem::path> replay;
    std::optional<int> tick;
    std::optional<Vec2i> size;
    bool reach = false;
    bool page = false;
};

struct GenerateCommand {
    std::optional<std::uint64_t> seed;
    std::optional<Vec2i> size;
    std::optional<std::filesystem::path> output;
    int difficulty = 2;
    LevelStyle style = LevelStyle::landscape;
    std::optional<Date> date;  ///< for that day's page, which decides all the rest
};

ExitStatus execute(const PlayCommand& command);
ExitStatus execute(const EditCommand& command);
ExitStatus execute(const CheckCommand& command);
ExitStatus execute(const RunCommand& command);
ExitStatus execute(const SolveCommand& command);
ExitStatus execute(const RenderCommand& command);
ExitStatus execute(const GenerateCommand& command);

/// Parses the arguments, carries out the command, and reports whatever it throws.
ExitStatus run_command_line(int argc, const char* const* argv);

}  // namespace inkhop
