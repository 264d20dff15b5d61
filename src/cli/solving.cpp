#include "inkhop/cli/solving.hpp"

#include <fmt/core.h>

#include <csignal>
#include <cstdio>

#include "inkhop/store/terminal.hpp"

namespace inkhop {
namespace {

/// A signal handler can reach nothing but a static.
std::atomic<bool>& interruption_flag() {
    static constinit std::atomic<bool> flag = false;
    return flag;
}

/// Past this many of one kind, the warnings fold into one with a count.
constexpr std::size_t most_separate_warnings = 20;

}  // namespace

Interruption::Interruption()
    : requested_(interruption_flag()),
      earlier_handler_(std::signal(SIGINT, [](int /*signal*/) { interruption_flag() = true; })) {}

Interruption::~Interruption() {
    std::signal(SIGINT, earlier_handler_);
    requested_ = false;
}

void ProgressLine::show(std::string_view text) {
    const auto now = std::chrono::steady_clock::now();
    if (now - shown_at_ < interval) return;
    shown_at_ = now;
    if (!errors_go_to_terminal()) return;
    width_ = std::max(width_, text.size());
    fmt::print(stderr, "\r{:{}}", text, width_);
}

void ProgressLine::clear() {
    if (width_ > 0) std::fprintf(stderr, "\r%*s\r", static_cast<int>(width_), "");
    width_ = 0;
}

std::string outcome_of(const Solution& solution, const LevelReading& reading) {
    if (solution.verdict == Verdict::beatable) {
        const std::size_t ticks = solution.inputs.size();
        return fmt::format("beatable in {} ticks ({:.2f} s)", ticks, static_cast<double>(ticks) / ticks_per_second);
    }
    std::string text = fmt::format("{}: {}", name_of(solution.verdict), solution.reason);
    if (solution.closest) {
        text += "; the hero came closest at " + in_words(reading.place_of(*solution.closest));
    }
    return text;
}

void warn_of_reach(const Reach& reach, const LevelReading& reading, Diagnostics& diagnostics) {
    // Each message names its own place, or they would fold into one and the author would see only the first.
    const auto warn = [&](const std::vector<Cell>& cells, std::string_view before, std::string_view thing) {
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const Place place = reading.place_of(cells[index]);
            diagnostics.warning(place, index < most_separate_warnings
                                           ? fmt::format("{} the {} at {}:{}", before, thing, place.line, place.column)
                                           : fmt::format("{} this {}", before, thing));
        }
    };
    warn(reach.unreached_stars, "the search did not reach", "star");
    warn(reach.unreached_keys, "the search did not reach", "key");
    warn(reach.unreached_exits, "the search did not reach", "exit");
    warn(reach.traps, "the hero can neither leave nor die in", "pit");
}

}  // namespace inkhop
