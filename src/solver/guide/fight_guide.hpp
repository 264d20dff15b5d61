#pragma once

#include <map>
#include <tuple>

#include "guide/guide.hpp"
#include "inkhop/sim/bosses/bosses.hpp"

namespace inkhop {

/// Estimates how many ticks the hero is from his next hit on a boss.
class FightGuide {
public:
    /// More than any estimate for a fight that is on.
    static constexpr int longest_phase_ticks = 4000;

    FightGuide(const Stage& stage, const Guide& guide) : stage_(stage), guide_(guide) {}

    /// Nothing unless the fight with that target's boss is on.
    std::optional<int> estimate(const Target& hit, const LevelState& state);

private:
    enum class Place : std::uint8_t { spot, air, perch, line };

    int ticks_to(Place place, const CellRange& area, const LevelState& state);
    int ticks_to_refuge(const Arena& arena, const Refuge& refuge, const LevelState& state);
    int ticks_to_strike(const Arena& arena, const BossPose& opening, const LevelState& state);

    const Stage& stage_;
    const Guide& guide_;
    std::map<std::tuple<Place, int, int, int, int>, std::shared_ptr<const Guide::Field>> fields_;
};

}  // namespace inkhop
