#pragma once

#include <span>
#include <vector>

#include "inkhop/sim/movers/cannon.hpp"
#include "inkhop/sim/movers/lane.hpp"
#include "inkhop/sim/movers/monster.hpp"
#include "inkhop/sim/movers/region_index.hpp"

namespace inkhop {

/// Routes of one kind, indexed by the ground that each covers.
template <typename Route>
class Routes {
public:
    Routes() = default;
    explicit Routes(std::vector<Route> routes) : routes_(std::move(routes)) {
        std::vector<Boxi> bounds;
        bounds.reserve(routes_.size());
        for (const Route& route : routes_) bounds.push_back(route.bounds());
        index_ = RegionIndex(std::move(bounds));
    }

    std::span<const Route> all() const { return routes_; }

    /// Visits the routes that pass through `area`, wherever their movers are.
    template <typename Visitor>
    void visit_routes(const Boxi& area, const Visitor& visitor) const {
        index_.visit(area, [&](unsigned index) { visitor(routes_[index]); });
    }
    /// Visits the movers that overlap `area` on that tick of the patrol clock.
    void visit(const Boxi& area, int tick, MoverVisitor visitor) const {
        visit_routes(area, [&](const Route& route) { route.visit(area, tick, visitor); });
    }

private:
    std::vector<Route> routes_;
    RegionIndex index_;
};

/// Where everything that moves by itself is on any tick. None of it reacts to the hero, so it is worked out once.
struct Timetable {
    /// `blueprint` must outlive this.
    Timetable(const Blueprint& blueprint, const Slopes& slopes);

    Routes<Lane> lifts;
    Routes<Lane> enemies;
    Routes<Cannon> cannons;
    Routes<Monster> monsters;
    std::vector<Cell> fallen_walkers;  ///< those with no ground below them, which are left out
    int mover_count = 0;               ///< their ids are below this
};

}  // namespace inkhop
