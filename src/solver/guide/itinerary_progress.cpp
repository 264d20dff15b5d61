#include "guide/itinerary_progress.hpp"

#include <algorithm>

namespace inkhop {
namespace {

/// Makes meeting a target a gain even when the hero comes out of it less well placed than he might have.
constexpr int target_reward_ticks = 24;

/// A fight counts for more than any estimate within it, so that neither waking a boss nor hitting it is a step back.
int head_start(const Target& target) {
    return target.kind == Target::Kind::hit ? FightGuide::longest_phase_ticks : 0;
}

/// The hits that must come before those that the target itself stands for. A search that sets out from earlier on the
/// route would otherwise take any opening for the last, and a shut exit for the end.
int hits_owed(const Stage& stage, const Target& target, const LevelState& state) {
    int owed = 0;
    for (const Arena& arena : stage.arenas()) {
        const bool is_own = target.kind == Target::Kind::hit && target.cell == arena.home;
        const int due = is_own ? target.hits - 1 : (target.is_exit() ? hits_to_beat : 0);
        owed += std::max(due - state.boss_hits[arena.boss], 0);
    }
    return owed;
}

}  // namespace

ItineraryProgress::ItineraryProgress(const Stage& stage, Guide& guide, FightGuide& fights, Itinerary itinerary,
                                     const FlagSet& opened, const Guide::TriesByCell* tries_by_cell)
    : stage_(stage),
      guide_(guide),
      fights_(fights),
      itinerary_(std::move(itinerary)),
      wary_field_(tries_by_cell != nullptr ? guide.wary_field(itinerary_.front(), opened, *tries_by_cell) : nullptr),
      measured_{{opened, 0, wary_field_}} {}

int ItineraryProgress::current_leg(const LevelState& state, int leg) const {
    while (leg < legs() && target(leg).is_met(stage_, state)) ++leg;
    return leg;
}

int ItineraryProgress::ticks_left(const LevelState& state, int leg) {
    if (itinerary_.empty()) return 0;
    const auto index = static_cast<std::size_t>(std::min(leg, legs() - 1));
    while (measured_.size() <= index) measure_next_leg();
    const int own = leg == legs() ? -target_reward_ticks - head_start(target(leg - 1)) : ticks_to_target(index, state);
    return own - measured_[index].ticks_before;
}

int ItineraryProgress::ticks_to_target(std::size_t leg, const LevelState& state) {
    const Target& goal = itinerary_[leg];
    const int owed = hits_owed(stage_, goal, state) * FightGuide::longest_phase_ticks;
    if (goal.kind == Target::Kind::hit) {
        if (const std::optional<int> ticks = fights_.estimate(goal, state)) return owed + *ticks;
    }
    return owed + guide_.estimate(*field_of(leg), state) + head_start(goal);
}

std::shared_ptr<const Guide::Field> ItineraryProgress::field_of(std::size_t leg) {
    std::shared_ptr<const Guide::Field> field = measured_[leg].field.lock();
    if (!field) measured_[leg].field = field = guide_.field(itinerary_[leg], measured_[leg].opened);
    return field;
}

void ItineraryProgress::measure_next_leg() {
    const std::size_t leg = measured_.size();
    const Target& last = itinerary_[leg - 1];
    measured_.push_back({measured_.back().opened, measured_.back().ticks_before});
    if (last.kind == Target::Kind::door) measured_[leg].opened.insert(stage_.id_at(last.cell));
    measured_[leg].ticks_before +=
        guide_.estimate(*field_of(leg), last) + target_reward_ticks + head_start(last) + head_start(itinerary_[leg]);
}

}  // namespace inkhop
