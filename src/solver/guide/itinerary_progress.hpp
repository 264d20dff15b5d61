#pragma once

#include "guide/fight_guide.hpp"

namespace inkhop {

/// Measures progress along an itinerary. A leg is the way to one of its targets.
class ItineraryProgress {
public:
    /// `opened` holds the doors that are open as it begins. `tries_by_cell` is from any failed tries at the first leg.
    ItineraryProgress(const Stage& stage, Guide& guide, FightGuide& fights, Itinerary itinerary, const FlagSet& opened,
                      const Guide::TriesByCell* tries_by_cell);

    int legs() const { return static_cast<int>(itinerary_.size()); }
    const Target& target(int leg) const { return itinerary_[static_cast<std::size_t>(leg)]; }
    /// The first leg, from `leg` on, whose target is not met; `legs()` if there is none.
    int current_leg(const LevelState& state, int leg) const;
    /// The estimated ticks that are left, less an amount that is the same for all states.
    int ticks_left(const LevelState& state, int leg);

private:
    struct Leg {
        FlagSet opened;
        int ticks_before;  ///< the length of the itinerary up to its target, from the first target
        std::weak_ptr<const Guide::Field> field;
    };

    std::shared_ptr<const Guide::Field> field_of(std::size_t leg);
    int ticks_to_target(std::size_t leg, const LevelState& state);
    void measure_next_leg();

    const Stage& stage_;
    Guide& guide_;
    FightGuide& fights_;
    Itinerary itinerary_;
    std::shared_ptr<const Guide::Field> wary_field_;
    std::vector<Leg> measured_;  ///< only as far as any state has got
};

}  // namespace inkhop
