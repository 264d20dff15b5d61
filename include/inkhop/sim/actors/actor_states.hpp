#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

#include "inkhop/sim/movers/mover.hpp"

namespace inkhop {

/// All that changes about something that reacts to the hero.
struct Actor {
    int number = 0;  ///< its place in the roster
    Boxi box;
    Vec2i velocity;  ///< a tick
    Vec2i moved;     ///< on its last tick
    Facing facing = Facing::left;
    Activity activity = Activity::idle;
    std::uint16_t ticks_left = 0;  ///< of that activity, if it is a timed one

    friend bool operator==(const Actor&, const Actor&) = default;
};

/// The actors that are not as they began, in order. Shared between copies and copied on write.
class ActorStates {
public:
    ActorStates() = default;
    explicit ActorStates(std::vector<Actor> actors)
        : actors_(actors.empty() ? nullptr : std::make_shared<const std::vector<Actor>>(std::move(actors))) {}

    std::span<const Actor> all() const { return actors_ ? std::span(*actors_) : std::span<const Actor>(); }
    /// Null for one that is as it began.
    const Actor* find(int number) const {
        const auto found =
            std::partition_point(all().begin(), all().end(), [&](const Actor& a) { return a.number < number; });
        return found != all().end() && found->number == number ? &*found : nullptr;
    }

    friend bool operator==(const ActorStates& a, const ActorStates& b) {
        return std::equal(a.all().begin(), a.all().end(), b.all().begin(), b.all().end());
    }

private:
    std::shared_ptr<const std::vector<Actor>> actors_;
};

}  // namespace inkhop
