#include <algorithm>

#include "inkhop/cli/json_output.hpp"
#include "inkhop/cli/loading.hpp"
#include "inkhop/core/path.hpp"
#include "inkhop/core/utf8.hpp"
#include "inkhop/store/read_file.hpp"

namespace inkhop {
namespace {

struct CheckedFile {
    std::filesystem::path path;
    ExitStatus status = ExitStatus::success;
    Diagnostics diagnostics;
    std::string report;  ///< the diagnostics as they are printed
    std::optional<std::string> level_hash;
};

std::vector<std::filesystem::path> files_named_by(const std::vector<std::filesystem::path>& paths) {
    std::vector<std::filesystem::path> files;
    for (const std::filesystem::path& path : paths) {
        std::error_code found_on_reading;
        const auto more = is_directory(path, found_on_reading) ? level_files_in(path) : std::vector{path};
        if (more.empty()) throw std::runtime_error(fmt::format("there are no .txt files in {}", path_to_utf8(path)));
        files.insert(files.end(), more.begin(), more.end());
    }
    return files;
}

/// One file that cannot be read does not keep the rest from being checked.
CheckedFile check_file(const std::filesystem::path& path, const CheckCommand& command) {
    CheckedFile checked{path};
    try {
        const LevelReading reading = read_level(read_file(path, max_level_bytes), command.rules);
        if (reading.level) checked.level_hash = to_hex(reading.level->stage().hash());
        if (!reading.level) checked.status = ExitStatus::bad_content;
        checked.diagnostics = reading.diagnostics;
        checked.report = describe(reading.diagnostics, path_to_utf8(path), reading.text->utf8);
    } catch (const std::runtime_error& error) {
        checked.status = ExitStatus::unusable;
        checked.diagnostics.error({}, error.what());
        checked.report = fmt::format("inkhop: {}\n", printable(error.what()));
    }
    return checked;
}

Json check_json(const CheckedFile& checked) {
    Json diagnostics = Json::array();
    for (const Diagnostic& diagnostic : checked.diagnostics.all()) {
        diagnostics.push_back({{"line", diagnostic.place.line},
                               {"column", diagnostic.place.column},
                               {"severity", severity_name(diagnostic.severity)},
                               {"message", diagnostic.summary()}});
    }
    return {{"file", path_to_utf8(checked.path)},
            {"ok", checked.diagnostics.ok()},
            {"level_hash", value_or_null(checked.level_hash)},
            {"verdict", nullptr},
            {"diagnostics", diagnostics}};
}

void print_check_line(const CheckedFile& checked) {
    if (checked.status == ExitStatus::unusable) return;
    const char* const warned = checked.diagnostics.all().empty() ? "ok" : "ok, with warnings";
    fmt::print("{}: {}\n", printable(path_to_utf8(checked.path)), checked.diagnostics.ok() ? warned : "has errors");
}

}  // namespace

ExitStatus execute(const CheckCommand& command) {
    ExitStatus status = ExitStatus::success;
    Json reports = Json::array();
    for (const std::filesystem::path& path : files_named_by(command.paths)) {
        const CheckedFile checked = check_file(path, command);
        status = std::max(status, checked.status);
        fmt::print(stderr, "{}", checked.report);
        command.json ? reports.push_back(check_json(checked)) : print_check_line(checked);
    }
    if (command.json) print_json(reports);
    return status;
}

}  // namespace inkhop
