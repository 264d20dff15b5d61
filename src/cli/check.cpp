#include <algorithm>
#include <atomic>
#include <functional>
#include <future>
#include <thread>

#include "inkhop/cli/json_output.hpp"
#include "inkhop/cli/level_files.hpp"
#include "inkhop/cli/loading.hpp"
#include "inkhop/cli/solving.hpp"
#include "inkhop/core/hash.hpp"
#include "inkhop/core/path.hpp"
#include "inkhop/core/utf8.hpp"
#include "inkhop/shell/findings.hpp"

namespace inkhop {
namespace {

struct CheckedFile {
    std::filesystem::path path;
    ExitStatus status = ExitStatus::success;
    Diagnostics diagnostics;
    std::string report;  ///< the diagnostics as they are printed
    std::optional<std::string> level_hash;
    std::optional<Verdict> verdict;
    std::string outcome;  ///< the verdict in words
    Json dead_ends{};
    Json slack{};
    Json route{};
};

void add_solution(CheckedFile& checked, const LevelReading& reading, const SolveLimits& limits) {
    const Solution solution = solve(*reading.level, {.survey = true, .limits = limits});
    checked.verdict = solution.verdict;
    checked.outcome = outcome_in_words(solution, reading.layout);
    checked.dead_ends = dead_ends_json(solution, reading);
    checked.slack = slack_json(solution, reading);
    checked.route = route_json(solution);
    if (solution.verdict != Verdict::beatable) checked.status = ExitStatus::bad_content;
    if (!solution.reach.surveyed || (solution.verdict == Verdict::beatable && !solution.surveyed_all))
        checked.outcome += "; stopped before it had looked everywhere";
    warn_of_findings(solution, *reading.level, reading.layout, checked.diagnostics);
}

/// One file that cannot be read does not keep the rest from being checked.
CheckedFile check_file(const LevelFiles& named, const std::filesystem::path& path, const CheckCommand& command,
                       const SolveLimits& limits) {
    CheckedFile checked{path};
    try {
        const LevelReading reading = read_level(named.read(path), command.rules);
        if (reading.level) checked.level_hash = to_hex(reading.level->stage().hash());
        if (!reading.level) checked.status = ExitStatus::bad_content;
        checked.diagnostics = reading.diagnostics;
        if (reading.level && command.solve) add_solution(checked, reading, limits);
        checked.report = describe(checked.diagnostics, path_to_utf8(path), reading.text->utf8);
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
            {"verdict", checked.verdict ? Json(name_of(*checked.verdict)) : Json()},
            {"diagnostics", diagnostics},
            {"dead_ends", checked.dead_ends},
            {"slack", checked.slack},
            {"route", checked.route}};
}

void print_check_line(const CheckedFile& checked) {
    if (checked.status == ExitStatus::unusable) return;
    const char* const warned = checked.diagnostics.all().empty() ? "ok" : "ok, with warnings";
    fmt::print("{}: {}{}{}\n", printable(path_to_utf8(checked.path)), checked.diagnostics.ok() ? warned : "has errors",
               checked.verdict ? "; " : "", checked.outcome);
}

/// Empty for a file that was not begun before Ctrl+C.
using CheckResult = std::optional<CheckedFile>;

/// Checks the files on `workers` threads, and hands each to `take` on this one, in order.
void check_files(const std::vector<std::filesystem::path>& files, std::size_t workers,
                 const std::function<CheckResult(const std::filesystem::path&)>& check,
                 const std::function<void(std::future<CheckResult>&)>& take) {
    std::vector<std::packaged_task<CheckResult()>> tasks;
    std::vector<std::future<CheckResult>> results;
    results.reserve(files.size());
    for (const std::filesystem::path& path : files) {
        results.push_back(tasks.emplace_back([&] { return check(path); }).get_future());
    }
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> threads;
    while (threads.size() < workers) {
        threads.push_back(std::async(std::launch::async, [&] {
            for (std::size_t index = next++; index < tasks.size(); index = next++) tasks[index]();
        }));
    }
    for (std::future<CheckResult>& result : results) take(result);
}

}  // namespace

ExitStatus execute(const CheckCommand& command) {
    const LevelFiles named(command.paths);
    const std::vector<std::filesystem::path>& files = named.paths();
    fmt::print(stderr, "{}", named.notebook_report());
    const std::size_t workers =
        command.solve ? std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, files.size()) : 1;
    std::optional<Interruption> interruption;
    SolveLimits limits{Seconds(command.budget_seconds)};
    limits.memory_bytes /= workers;
    if (command.solve) limits.cancelled = &interruption.emplace().requested();

    ExitStatus status = ExitStatus::success;
    Json reports = Json::array();
    std::size_t done = 0;
    const auto check = [&](const std::filesystem::path& path) -> CheckResult {
        if (interruption && interruption->requested()) return std::nullopt;
        return check_file(named, path, command, limits);
    };
    check_files(files, workers, check, [&](std::future<CheckResult>& result) {
        ProgressLine progress;
        while (result.wait_for(ProgressLine::interval) != std::future_status::ready) {
            progress.show(fmt::format("checking level {} of {}", done + 1, files.size()));
        }
        progress.clear();
        const CheckResult checked = result.get();
        if (!checked) return;
        ++done;
        status = std::max(status, checked->status);
        fmt::print(stderr, "{}", checked->report);
        command.json ? reports.push_back(check_json(*checked)) : print_check_line(*checked);
    });
    if (command.json) print_json(reports);
    if (done == files.size()) return status;
    fmt::print(stderr, "inkhop: interrupted; {} of {} files were not checked\n", files.size() - done, files.size());
    return std::max(status, ExitStatus::bad_content);
}

}  // namespace inkhop
