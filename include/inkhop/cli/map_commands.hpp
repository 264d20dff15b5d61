#pragma once

#include <filesystem>

#include "inkhop/cli/commands.hpp"
#include "inkhop/tiled/import.hpp"

namespace inkhop {

struct ExportCommand {
    LevelArgument level;
    std::filesystem::path output;
};

struct ImportCommand {
    std::filesystem::path map;
    std::filesystem::path output = "-";
    ImportOptions options;
};

ExitStatus execute(const ExportCommand& command);
ExitStatus execute(const ImportCommand& command);

}  // namespace inkhop
