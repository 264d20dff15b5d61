#pragma once

#include "search/search.hpp"

namespace inkhop {

/// One try at a whole route. It follows a plan, and where it gets stuck it looks more closely, from every part of
/// the route so far, so that a star that was left behind is fetched earlier. What it still cannot get, it skips.
class RouteBuilder {
public:
    static constexpr int first_round_with_deaths = 2;

    /// Each `round`, from 0, is more patient than the last.
    RouteBuilder(SearchContext& context, bool all_stars, int round);

    /// Whether it found a route that wins, with every star if that is asked for.
    /// It goes on from `opening`, unless that turns out to be no good.
    bool run(std::vector<Input> opening = {});

    const std::vector<Input>& route() const { return route_; }
    /// The stars that it gave up on, and the one that it is stuck at.
    const std::vector<Cell>& missed_stars() const { return missed_stars_; }
    /// Whether it failed with nothing left to try at the finest resolution.
    bool hopeless() const { return hopeless_; }

private:
    /// Places on the route so far from which to try another way.
    struct Footholds {
        std::vector<LevelState> states;
        std::vector<std::size_t> ticks;
    };

    Level played() const;
    int stars_planned() const;
    Footholds footholds(int least_stars) const;
    std::optional<Target> follow_plan();
    bool fetch(const Target& target);
    void move_up(const Target& target, const LevelState& from);
    void take_up_neighbours(const Target& star);

    SearchContext& context_;
    bool all_stars_;
    int round_;
    int patience_;
    Deaths deaths_;
    Itinerary plan_;
    std::vector<Input> route_;
    std::vector<Cell> missed_stars_;
    Guide::TriesByCell tries_by_cell_;  ///< from the tries at the target that it is stuck before
    bool hopeless_ = false;
};

}  // namespace inkhop
