#include "inkhop/cli/json_output.hpp"
#include "inkhop/cli/loading.hpp"
#include "inkhop/cli/output.hpp"
#include "inkhop/cli/solving.hpp"
#include "inkhop/core/path.hpp"
#include "inkhop/shell/findings.hpp"

namespace inkhop {
namespace {

Solution solve_in_view(const Level& level, const SolveCommand& command) {
    const Interruption interruption;
    ProgressLine line;
    SolveOptions options{.all_stars = command.all_stars, .hold_ticks = command.hold_ticks};
    if (command.slack_ticks > 0 || command.json) options.least_slack = command.slack_ticks;
    options.limits.budget = Seconds(command.budget_seconds);
    options.limits.cancelled = &interruption.requested();
    options.limits.on_progress = [&](const SolveProgress& progress) {
        line.show(fmt::format("searching: {} states, {:.1f} of {:g} s", progress.states, progress.elapsed.count(),
                              command.budget_seconds));
    };
    return solve(level, options);
}

Json solution_json(const Solution& solution, const LevelReading& reading) {
    Json stars = Json::array();
    for (const Cell star : solution.reach.unreached_stars) stars.push_back(place_json(star, reading));
    return {{"verdict", name_of(solution.verdict)},
            {"ticks", solution.verdict == Verdict::beatable ? Json(solution.inputs.size()) : Json()},
            {"reason", solution.reason},
            {"closest", solution.closest ? place_json(*solution.closest, reading) : Json()},
            {"unreached_stars", stars},
            {"slack", slack_json(solution, reading)},
            {"route", route_json(solution)}};
}

}  // namespace

ExitStatus execute(const SolveCommand& command) {
    const LevelReading reading = load_level(command.level);
    if (!reading.level) return ExitStatus::bad_content;
    if (command.output) refuse_to_replace(command.level.path, *command.output, "the replay would replace the level");
    const Solution solution = solve_in_view(*reading.level, command);
    const bool beaten = solution.verdict == Verdict::beatable;
    if (beaten && command.output) write_replay_output(*command.output, make_replay(*reading.level, solution.inputs));

    Diagnostics warnings;
    warn_of_findings(solution, *reading.level, reading.layout, warnings);
    fmt::print(stderr, "{}", describe(warnings, path_to_utf8(command.level.path), reading.text->utf8));
    std::FILE* const results = stream_for_results(command.output);
    command.json ? print_json(solution_json(solution, reading), results)
                 : fmt::print(results, "{}\n", outcome_in_words(solution, reading.layout));
    return beaten ? ExitStatus::success : ExitStatus::bad_content;
}

}  // namespace inkhop
