#include "inkhop/cli/solving.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <cstdio>

#include "inkhop/formats/replay_text.hpp"
#include "inkhop/shell/findings.hpp"
#include "inkhop/store/terminal.hpp"

namespace inkhop {
namespace {

/// A signal handler can reach nothing but a static.
std::atomic<bool>& interruption_flag() {
    static constinit std::atomic<bool> flag = false;
    return flag;
}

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

Json place_json(Cell cell, const LevelReading& reading) {
    const Place place = reading.place_of(cell);
    return {{"line", place.line}, {"column", place.column}};
}

Json slack_json(const Solution& solution, const LevelReading& reading) {
    if (!solution.slack || !solution.slack->tightest) return {};
    Json slack = {{"ticks", solution.slack->tightest->ticks}};
    slack.update(place_json(solution.slack->tightest->cell, reading));
    return slack;
}

Json route_json(const Solution& solution) {
    if (!solution.route) return {};
    return {{"deaths", solution.route->deaths},
            {"leaves_map", solution.route->leaves_map},
            {"doors_opened", solution.route->doors_opened}};
}

Json dead_ends_json(const Solution& solution, const LevelReading& reading) {
    if (!solution.dead_ends) return {};
    Json list = Json::array();
    for (const DeadEnd& dead_end : *solution.dead_ends) {
        Json entry = place_json(dead_end.point_of_no_return, reading);
        entry["cause"] = cause_in_words(dead_end, reading.layout);
        entry["proved"] = dead_end.stranding.proved;
        entry["replay"] = write_replay(make_replay(*reading.level, dead_end.inputs));
        list.push_back(std::move(entry));
    }
    return list;
}

}  // namespace inkhop
