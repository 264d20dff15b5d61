#include "inkhop/formats/challenge_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "inkhop/formats/level_text.hpp"
#include "inkhop/formats/replay_text.hpp"
#include "inkhop/formats/words.hpp"

namespace inkhop {
namespace {

constexpr std::string_view run_mark = "inkhop-run:";
/// Mail programs fold longer lines.
constexpr std::size_t widest_run_line = 72;

/// The run as ordinary replay text, and for each of its lines the challenge's line that it came from.
struct UnfoldedRun {
    std::string text;
    std::vector<int> source_lines;
};

UnfoldedRun unfold_run(std::string_view text) {
    UnfoldedRun run;
    LineReader lines(text);
    while (const std::optional<Line> line = lines.next_filled()) {
        std::string_view rest = line->text;
        if (!take_prefix(rest, "//") || !take_prefix(rest, run_mark)) continue;
        const auto slashes = static_cast<std::size_t>(std::count(rest.begin(), rest.end(), '/'));
        run.source_lines.insert(run.source_lines.end(), slashes + 1, line->number);
        run.text.append(rest).push_back('\n');
    }
    std::replace(run.text.begin(), run.text.end(), '/', '\n');
    return run;
}

std::optional<std::string_view> why_not_raced(const Replay& run, Level level) {
    if (std::ssize(run.inputs) > max_challenge_ticks) return "the run is too long; the limit is an hour";
    if (!fits(run, level)) return "the run was made on another version of the level or of the game";
    if (std::any_of(run.inputs.begin(), run.inputs.end(), [](Input input) { return input.no_harm; }))
        return "the run was made with an assist";
    level.restart();
    play_through(level, run.inputs);
    if (!level.won()) return "the run does not reach the exit; the text may have been cut short";
    return std::nullopt;
}

}  // namespace

std::string write_challenge(const Blueprint& blueprint, const Replay& run) {
    std::string text = write_level(blueprint) + "// A challenge: paste all this on Inkhop's title screen to race it.\n";
    const std::string replay = write_replay(run);
    std::string folded;
    LineReader lines(replay);
    while (const std::optional<Line> line = lines.next_filled()) {
        const std::string longer = fmt::format("{} / {}", folded, line->text);
        if (!folded.empty() && longer.size() <= widest_run_line) {
            folded = longer;
            continue;
        }
        if (!folded.empty()) text += folded + '\n';
        folded = fmt::format("// {} {}", run_mark, line->text);
    }
    return text + folded + '\n';
}

ChallengeReading read_challenge(std::string_view text, const Level& level) {
    ChallengeReading reading;
    const UnfoldedRun unfolded = unfold_run(text);
    if (unfolded.source_lines.empty()) return reading;
    ReplayReading replay = read_replay(unfolded.text);
    if (const Diagnostic* fault = replay.diagnostics.first_error()) {
        const auto line = std::min(static_cast<std::size_t>(fault->place.line), unfolded.source_lines.size());
        reading.diagnostics.error({unfolded.source_lines[line - 1], 1}, "in the run, " + fault->message);
    } else if (const std::optional<std::string_view> reason = why_not_raced(*replay.replay, level)) {
        reading.diagnostics.error({unfolded.source_lines.front(), 1}, *reason);
    } else {
        reading.run = std::move(replay.replay);
    }
    return reading;
}

std::string_view without_code_fence(std::string_view text) {
    constexpr std::string_view fence = "```";
    const std::size_t opening = text.find_first_not_of(" \r\n");
    if (opening == std::string_view::npos || !text.substr(opening).starts_with(fence)) return text;
    const std::size_t line_end = text.find('\n', opening);
    if (line_end == std::string_view::npos) return text;
    text.remove_prefix(line_end + 1);
    return text.substr(0, text.rfind(fence));
}

}  // namespace inkhop
