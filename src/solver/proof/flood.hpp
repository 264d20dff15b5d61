#pragma once

#include <deque>
#include <utility>

#include "proof/flight_bounds.hpp"
#include "search_budget.hpp"

namespace inkhop {

/// What a flood respects. Each includes those before it.
enum class Obstacle : std::uint8_t { walls, doors, height, distance, spikes };

/// Finds every cell that the hero could touch under the swept resolver, and many that he could not. So what it
/// leaves out is proved to be out of reach. Hazards do not stop it, but he cannot jump from among spikes.
class Flood {
public:
    Flood(const Level& level, const FlightBounds& bounds, Obstacle respected, SearchBudget& budget);

    /// Told of each cell as it is first touched. Returns true to end the flood.
    using Watcher = FunctionRef<bool(Cell)>;
    /// Spreads from where the hero is and from where he would come back. Returns whether `watcher` ended it.
    bool spread_with_deaths(Watcher watcher);
    /// Likewise, from where he is and no more.
    bool spread_alive(Watcher watcher);

private:
    /// Along a row he is by turns within one column and astride two. Half-column `x` covers `columns()`.
    struct Place {
        int x;
        int row;  ///< of his feet. Row -1 stands for the whole sky, and the last row for what is below it too
        CellRange columns() const { return {{x / 2, row}, {(x + 1) / 2, row}}; }
    };
    /// The way he was going when he came to this half-column. Only going on through it must take time.
    enum class Heading : std::uint8_t { left, right, either };
    struct Wave {
        Place place;
        Heading heading;
        Ceiling ceiling;
    };
    struct Memory {
        std::array<std::optional<Ceiling>, 3> by_heading;
        bool visited = false;
    };

    bool is_deadly_floor(Place place) const;
    void add_hero(const Player& hero);
    Memory& memory_of(Place place);
    void enter(Wave wave);
    void pass_on(const Wave& wave, Watcher watcher);
    void go_sideways(const Wave& wave, Heading heading);
    void touch(Cell cell, Watcher watcher);
    bool open_doors();

    const Level& level_;
    const Stage& stage_;
    const FlightBounds& bounds_;
    Obstacle respected_;
    SearchBudget& budget_;

    std::vector<std::vector<Memory>> memories_;  ///< by half-column, filled in as the flood gets there
    std::size_t bytes_ = 0;
    std::deque<Wave> waves_;
    std::vector<bool> touched_;
    FlagSet opened_;
    std::vector<std::pair<int, Wave>> knocking_;  ///< at a shut door, with its id
    int keys_;
    bool may_die_ = false;
    bool ended_ = false;
};

}  // namespace inkhop
