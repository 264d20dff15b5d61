#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <string_view>
#include <vector>

#include "inkhop/core/seconds.hpp"

namespace inkhop {

inline double median_of(std::vector<double> times) {
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

inline void print_row(std::string_view what, double ours, double baseline, std::string_view unit) {
    fmt::print("{:<58}{:>9.2f} vs {:>7.2f} {:<3} ratio {:.2f}\n", what, ours, baseline, unit, ours / baseline);
}

/// Leaves out the time that this thread waits while others have the processor.
inline Seconds thread_time() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

/// The longest frames on entering a level, changing place and resizing, and the reveal of the largest level.
void bench_transitions();
/// Prints each shipped replay's costliest five seconds, the worst first: milliseconds a frame, their end, the level.
void find_costliest_replays();

}  // namespace inkhop
