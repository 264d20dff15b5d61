#pragma once

#include "coverage.hpp"
#include "grain.hpp"
#include "guide.hpp"

namespace inkhop {

/// What all the searches of one `solve` share.
struct SearchKit {
    SearchKit(const Level& start, int hold, Effort& work, Coverage& covered)
        : level(start),
          hold_ticks(hold),
          effort(work),
          coverage(covered),
          guide(start, work),
          likeness(start.stage()) {}

    const Level& level;
    int hold_ticks;
    Effort& effort;
    Coverage& coverage;
    Guide guide;
    Likeness likeness;
};

enum class Deaths : std::uint8_t { shunned, allowed };

struct SearchTask {
    std::span<const LevelState> origins;  ///< it may set out from any
    Itinerary itinerary;                  ///< if empty, the search goes everywhere
    Grain grain;
    int patience;  ///< how many states it tries in a row without getting any further
    Deaths deaths = Deaths::shunned;
    int least_stars = 0;  ///< a win with fewer is a dead end
    const Guide::Wear* wear = nullptr;
    std::function<void(const LevelState&)> on_new_ground{};  ///< called on first standing in a cell
};

/// The way to the end of the itinerary, or else to the best foothold on the way.
struct SearchResult {
    std::size_t origin = 0;
    std::vector<Input> inputs;
    int legs_done = 0;
    Guide::Wear wear{};      ///< on the leg that it failed at
    bool exhausted = false;  ///< it failed with nothing left to try at this grain
};

/// A best-first search over `Level::step`.
SearchResult search(SearchKit& kit, const SearchTask& task);

}  // namespace inkhop
