#pragma once

#include <vector>

#include "inkhop/sim/actors/actor_states.hpp"
#include "inkhop/sim/blueprint.hpp"
#include "inkhop/sim/movers/region_index.hpp"

namespace inkhop {

struct ActorKind;

/// A level's actors as they begin, in reading order.
class ActorRoster {
public:
    struct Member {
        const ActorKind* kind;
        int id;  ///< as a Mover
        Cell home;
        TileSettings settings;
        Actor first;
    };

    /// Their ids count up from `first_id`.
    ActorRoster(const Blueprint& blueprint, int first_id);

    bool empty() const { return members_.empty(); }
    const Member& operator[](int number) const { return members_[static_cast<std::size_t>(number)]; }
    /// The numbers of those that never sleep.
    const std::vector<int>& restless() const { return restless_; }

    /// Visits those that begin in `area`.
    template <typename Visitor>
    void visit(const Boxi& area, const Visitor& visitor) const {
        index_.visit(area, [&](unsigned number) { visitor(members_[number]); });
    }

private:
    std::vector<Member> members_;
    std::vector<int> restless_;
    RegionIndex index_;
};

}  // namespace inkhop
