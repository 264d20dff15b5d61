#include <fmt/format.h>

#include "inkhop/cli/map_commands.hpp"
#include "inkhop/cli/output.hpp"
#include "inkhop/cli/sealed_output.hpp"
#include "inkhop/core/path.hpp"
#include "inkhop/core/utf8.hpp"
#include "inkhop/formats/level_text.hpp"
#include "inkhop/store/read_file.hpp"

namespace inkhop {

ExitStatus execute(const ImportCommand& command) {
    const auto say = [&](Severity severity, std::string_view message) {
        fmt::print(stderr, "{}: {}: {}\n", printable(path_to_utf8(command.map)), severity_name(severity),
                   printable(message));
    };
    const auto read_neighbour = [&](const std::filesystem::path& path) {
        return read_file(command.map.parent_path() / path, max_map_bytes);
    };
    refuse_to_replace(command.map, command.output, "the level would replace");
    ImportedLevel level;
    try {
        level = import_map(read_file(command.map, max_map_bytes), command.options, read_neighbour);
    } catch (const MapError& error) {
        say(Severity::error, error.what());
        return ExitStatus::bad_content;
    }
    write_sealed_output(command.output, level.text, SealedKind::imported_level);
    for (const std::string& warning : level.warnings) say(Severity::warning, warning);
    // `check` gives their places in the level.
    const LevelReading reading = read_level(level.text);
    for (const Diagnostic& slip : reading.diagnostics.all()) say(slip.severity, slip.summary());
    return ExitStatus::success;
}

}  // namespace inkhop
