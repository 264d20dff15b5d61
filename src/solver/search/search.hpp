#pragma once

#include "guide/fight_guide.hpp"
#include "search/coverage.hpp"
#include "search/state_classifier.hpp"

namespace inkhop {

/// What all the searches of one `solve` share.
struct SearchContext {
    SearchContext(const Level& start, int hold, SearchBudget& work, Coverage& covered)
        : level(start),
          hold_ticks(hold),
          budget(work),
          coverage(covered),
          guide(start, work),
          fights(start.stage(), guide),
          classifier(start.stage()) {}

    const Level& level;
    int hold_ticks;
    SearchBudget& budget;
    Coverage& coverage;
    Guide guide;
    FightGuide fights;
    StateClassifier classifier;
    int least_slack = 0;  ///< a search does not go on from a press with less
};

enum class Deaths : std::uint8_t { shunned, allowed };

/// How a search came to a state.
struct SearchPath {
    std::size_t origin = 0;
    std::vector<Input> inputs;
};

struct SearchTask {
    std::span<const LevelState> origins;  ///< it may set out from any
    Itinerary itinerary;                  ///< if empty, the search goes everywhere
    SearchResolution resolution;
    int patience;  ///< how many states it tries in a row without getting any further
    Deaths deaths = Deaths::shunned;
    int least_stars = 0;  ///< a win with fewer is a dead end
    const Guide::TriesByCell* tries_by_cell = nullptr;
    /// Called on first standing in a cell.
    std::function<void(const LevelState&, FunctionRef<SearchPath()>)> on_new_ground{};
    /// Ends the search at once. With this, even a search that goes everywhere does so anew for each set of keys.
    std::function<bool(const LevelState&)> is_goal{};
};

/// The way to the end of the itinerary, or else to the best foothold on the way.
struct SearchResult {
    std::size_t origin = 0;
    std::vector<Input> inputs;
    int legs_done = 0;
    Guide::TriesByCell tries_by_cell{};  ///< on the leg that it failed at
    bool exhausted = false;              ///< it failed with nothing left to try at this resolution
    bool finished = false;               ///< it came to the end of the itinerary, or to a goal
};

/// A best-first search over `Level::step`.
SearchResult search(SearchContext& context, const SearchTask& task);

}  // namespace inkhop
