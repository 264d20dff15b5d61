#pragma once

#include <atomic>
#include <chrono>

#include "inkhop/cli/json_output.hpp"
#include "inkhop/formats/level_text.hpp"
#include "inkhop/solver/solve.hpp"

// What the commands that run the solver share.

namespace inkhop {

/// While one lives, Ctrl+C asks the search to stop instead of ending the program.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    const std::atomic<bool>& requested() const { return requested_; }

private:
    std::atomic<bool>& requested_;
    void (*earlier_handler_)(int);
};

/// A line on standard error that is written over, if that is a terminal and the work takes a while.
class ProgressLine {
public:
    static constexpr Seconds interval{0.25};

    ProgressLine() = default;
    ~ProgressLine() { clear(); }
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    /// Does nothing within `interval` of the last time.
    void show(std::string_view text);
    void clear();

private:
    std::chrono::steady_clock::time_point shown_at_ = std::chrono::steady_clock::now();
    std::size_t width_ = 0;
};

// Parts of the `--json` output.
Json place_json(Cell cell, const LevelReading& reading);
Json slack_json(const Solution& solution, const LevelReading& reading);
Json route_json(const Solution& solution);
Json dead_ends_json(const Solution& solution, const LevelReading& reading);

}  // namespace inkhop
