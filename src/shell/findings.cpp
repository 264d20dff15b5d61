#include "inkhop/shell/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

/// Past this many of one kind, the warnings fold into one with a count.
constexpr std::size_t most_separate_warnings = 20;

constexpr std::array<std::string_view, 4> fairness_names = {"brutal", "hard", "fair", "gentle"};

std::string_view fairness_name(const PressSlack& press) {
    return fairness_names[static_cast<std::size_t>(fairness_of(press.ticks))];
}

Place place_in(const LevelLayout& layout, Cell cell) {
    return place_of(layout, cell.x, cell.y);
}

/// Each message names its own place, or they would fold into one and the author would see only the first.
std::string short_place(const LevelLayout& layout, Cell cell) {
    const Place place = place_in(layout, cell);
    return fmt::format("{}:{}", place.line, place.column);
}

std::string slack_in_words(const PressSlack& press) {
    return fmt::format("{} tick{}{} of slack", press.ticks, press.ticks == 1 ? "" : "s",
                       press.ticks >= most_slack_ticks ? " or more" : "");
}

double seconds_in(std::size_t ticks) {
    return static_cast<double>(ticks) / ticks_per_second;
}

/// What a hero has done, to follow "a hero who".
std::string deed_of(DeadEndCause cause, const std::string& place) {
    switch (cause) {
        case DeadEndCause::pit: return fmt::format("falls into the pit from {}", place);
        case DeadEndCause::drop_without_key: return fmt::format("takes the one-way drop at {} without a key", place);
        case DeadEndCause::hazard_defeated:
            return fmt::format("falls into the pit from {} and defeats its enemy", place);
        case DeadEndCause::key_spent: return fmt::format("spends a key on the door at {}", place);
        case DeadEndCause::flag: return fmt::format("comes back to the flag at {}", place);
        case DeadEndCause::flag_without_key: return fmt::format("comes back to the flag at {} without a key", place);
        case DeadEndCause::block_switch: return fmt::format("flips the switch at {}", place);
        case DeadEndCause::hole: return fmt::format("goes through the hole at {}", place);
        case DeadEndCause::torn_tissue: break;
    }
    return fmt::format("tears the tissue at {}", place);
}

void warn_of_unreached(const std::vector<Cell>& cells, std::string_view thing, const LevelLayout& layout,
                       Diagnostics& diagnostics) {
    for (std::size_t index = 0; index < cells.size(); ++index) {
        diagnostics.warning(place_in(layout, cells[index]),
                            index < most_separate_warnings ? fmt::format("the search did not reach the {} at {}", thing,
                                                                         short_place(layout, cells[index]))
                                                           : fmt::format("the search did not reach this {}", thing));
    }
}

void warn_of_route(const Solution& solution, const Level& level, const LevelLayout& layout, Diagnostics& diagnostics) {
    if (const std::optional<Cell> death = solution.route->first_death)
        diagnostics.warning(place_in(layout, *death), "the level was won only by dying, here");
    for (const Cell door : solution.bypassed_doors) {
        diagnostics.warning(place_in(layout, door),
                            fmt::format("the exit can be reached over the top of the map, past the door at {}",
                                        short_place(layout, door)));
    }
    const std::size_t ticks =
        std::min(solution.inputs.size(), solution.slack ? solution.slack->inputs.size() : SIZE_MAX);
    const std::optional<int> par = level.blueprint().par_ticks;
    if (!par || ticks <= static_cast<std::size_t>(*par)) return;
    const auto entry =
        std::find_if(layout.header.begin(), layout.header.end(), [](const Entry& each) { return each.name == "par"; });
    diagnostics.warning(entry == layout.header.end() ? Place{} : entry->value.place(),
                        fmt::format("no route that was found meets the par of {:.4g} s; the quickest takes {:.2f} s",
                                    seconds_in(static_cast<std::size_t>(*par)), seconds_in(ticks)));
}

}  // namespace

void warn_of_findings(const Solution& solution, const Level& level, const LevelLayout& layout,
                      Diagnostics& diagnostics) {
    for (const DeadEnd& dead_end : solution.dead_ends ? std::span(*solution.dead_ends) : std::span<const DeadEnd>())
        diagnostics.warning(place_in(layout, dead_end.point_of_no_return),
                            "dead end: " + cause_in_words(dead_end, layout));
    if (solution.route && solution.reach.surveyed) warn_of_route(solution, level, layout, diagnostics);
    warn_of_unreached(solution.reach.unreached_stars, "star", layout, diagnostics);
    warn_of_unreached(solution.reach.unreached_keys, "key", layout, diagnostics);
    warn_of_unreached(solution.reach.unreached_exits, "exit", layout, diagnostics);
}

std::string cause_in_words(const DeadEnd& dead_end, const LevelLayout& layout) {
    return fmt::format("a hero who {} can {}{}",
                       deed_of(dead_end.cause, short_place(layout, dead_end.point_of_no_return)),
                       dead_end.stranding.proved ? "" : "probably ",
                       dead_end.stranding.kind == Stranding::Kind::lost ? "no longer win" : "neither leave nor die");
}

std::string outcome_in_words(const Solution& solution, const LevelLayout& layout) {
    if (solution.verdict == Verdict::beatable) {
        const std::size_t ticks = solution.inputs.size();
        std::string text = fmt::format("beatable in {} ticks ({:.2f} s)", ticks, seconds_in(ticks));
        if (!solution.slack) return text;
        const std::optional<PressSlack>& press = solution.slack->tightest;
        if (!press) return text + "; gentle, with no press needed";
        return fmt::format("{}; {}, with {} at {}", text, fairness_name(*press), slack_in_words(*press),
                           in_words(place_in(layout, press->cell)));
    }
    std::string text = fmt::format("{}: {}", name_of(solution.verdict), solution.reason);
    if (solution.too_tight) {
        return fmt::format("{}; the press at {} has {}", text, in_words(place_in(layout, solution.too_tight->cell)),
                           slack_in_words(*solution.too_tight));
    }
    if (solution.closest) text += "; the hero came closest at " + in_words(place_in(layout, *solution.closest));
    return text;
}

std::string outcome_in_short(const Solution& solution) {
    if (solution.verdict != Verdict::beatable)
        return fmt::format("{}: {}.", solution.verdict == Verdict::impossible ? "Impossible" : "No route found",
                           solution.reason);
    const std::string text = "Beatable in " + time_text(static_cast<int>(solution.inputs.size()));
    if (!solution.slack) return text + ".";
    const std::optional<PressSlack>& press = solution.slack->tightest;
    return press ? fmt::format("{}; {} ({}).", text, fairness_name(*press), slack_in_words(*press))
                 : text + "; gentle.";
}

}  // namespace inkhop
