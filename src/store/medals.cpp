#include "inkhop/store/medals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "inkhop/core/path.hpp"
#include "inkhop/formats/challenge_text.hpp"
#include "inkhop/formats/replay_text.hpp"
#include "inkhop/store/progress.hpp"
#include "inkhop/store/read_file.hpp"

namespace inkhop {
namespace {

constexpr int medal_step_ticks = ticks_per_second / 10;

/// That share of a time, rounded up to a tenth of a second.
int percent_of(int ticks, int percent) {
    constexpr std::int64_t unit = std::int64_t{100} * medal_step_ticks;
    return static_cast<int>((std::int64_t{ticks} * percent + unit - 1) / unit) * medal_step_ticks;
}

/// Bronze is put back if it would leave no room for silver.
MedalTimes with_silver_between(int gold, int bronze) {
    bronze = std::max({bronze, percent_of(gold, 110), gold + 3 * medal_step_ticks});
    return {bronze, percent_of(gold + bronze, 50), gold};
}

std::optional<int> winning_ticks(const Level& level, const std::filesystem::path& replay_file) {
    try {
        const std::optional<std::vector<Input>> run = read_winning_run(level, replay_file);
        return run ? std::optional(static_cast<int>(run->size())) : std::nullopt;
    } catch (const std::runtime_error&) {
        return std::nullopt;  // the level's card says why
    }
}

}  // namespace

Medal MedalTimes::earned_by(int ticks) const {
    if (ticks <= gold) return Medal::gold;
    if (ticks <= silver) return Medal::silver;
    return ticks <= bronze ? Medal::bronze : Medal::none;
}

std::optional<MedalTimes> medal_times(std::optional<int> fast_ticks, std::optional<int> par_ticks) {
    if (fast_ticks) {
        const int gold = percent_of(*fast_ticks, 100 + MedalTimes::allowance_percent);
        return with_silver_between(gold, par_ticks.value_or(percent_of(gold, 150)));
    }
    // Nothing shows that a time under the par can be had, so no medal asks for one.
    if (par_ticks) return with_silver_between(*par_ticks, percent_of(*par_ticks, 150));
    return std::nullopt;
}

std::optional<MedalTimes> medal_times(const Level& level, const std::filesystem::path& level_file) {
    const std::optional<int> par = level.blueprint().par_ticks;
    std::optional<int> fast = winning_ticks(level, replay_beside(level_file, ReplayKind::fast));
    if (!fast && !par) fast = winning_ticks(level, replay_beside(level_file, ReplayKind::authors));
    return medal_times(fast, par);
}

std::filesystem::path replay_beside(std::filesystem::path level_file, ReplayKind kind) {
    return level_file.replace_extension(kind == ReplayKind::fast ? ".fast.replay" : ".replay");
}

std::optional<std::vector<Input>> read_winning_run(const Level& level, const std::filesystem::path& replay_file) {
    if (is_missing(replay_file)) return std::nullopt;
    const auto fault = [&](std::string_view why) {
        return std::runtime_error(fmt::format("{}{}", path_to_utf8(replay_file.filename()), why));
    };
    const ReplayReading reading = read_replay(read_file(replay_file, max_replay_bytes));
    if (const Diagnostic* error = reading.diagnostics.first_error()) throw fault(", " + error->with_place());
    if (!fits(*reading.replay, level)) throw fault(" was made on another version of the level");

    std::span<const Input> run = since_last_restart(reading.replay->inputs);
    run = run.first(std::min<std::size_t>(run.size(), max_challenge_ticks));
    Level trial = level;
    trial.restart();
    run = run.first(static_cast<std::size_t>(play_through(trial, run)));
    if (!trial.won())
        throw fault(run.size() == max_challenge_ticks ? " does not win within an hour" : " does not win the level");
    if (std::any_of(run.begin(), run.end(), [](Input input) { return input.no_harm; })) throw fault(" is assisted");
    return std::vector(run.begin(), run.end());
}

}  // namespace inkhop
