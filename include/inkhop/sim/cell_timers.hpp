#pragma once

#include <memory>
#include <span>
#include <vector>

#include "inkhop/sim/grid.hpp"

namespace inkhop {

/// The clouds and bottles that are on their way back. Shared between copies and copied on write.
class CellTimers {
public:
    struct Timer {
        Cell cell;
        int end_tick;
        friend constexpr bool operator==(const Timer&, const Timer&) = default;
    };

    /// 0 if the cell has no timer running on tick `now`.
    int ticks_left(Cell cell, int now) const;
    /// Does nothing if the cell's timer is already running.
    void start(Cell cell, int now, int ticks);

    /// May include timers that have run out.
    std::span<const Timer> timers() const { return timers_ ? std::span(*timers_) : std::span<const Timer>(); }

    friend bool operator==(const CellTimers& a, const CellTimers& b);

private:
    std::shared_ptr<const std::vector<Timer>> timers_;
};

}  // namespace inkhop
