#include "inkhop/sim/cell_timers.hpp"

#include <algorithm>

namespace inkhop {

int CellTimers::ticks_left(Cell cell, int now) const {
    for (const Timer& timer : timers()) {
        if (timer.cell == cell) return std::max(timer.end_tick - now, 0);
    }
    return 0;
}

void CellTimers::start(Cell cell, int now, int ticks) {
    if (ticks_left(cell, now) > 0) return;
    std::vector<Timer> running;
    running.reserve(timers().size() + 1);
    for (const Timer& timer : timers()) {
        if (timer.end_tick > now) running.push_back(timer);
    }
    running.push_back({cell, now + ticks});
    timers_ = std::make_shared<const std::vector<Timer>>(std::move(running));
}

bool operator==(const CellTimers& a, const CellTimers& b) {
    return std::equal(a.timers().begin(), a.timers().end(), b.timers().begin(), b.timers().end());
}

}  // namespace inkhop
