// Most of a fight is staying alive, so time that has passed counts as ground gained, and the search finds each dodge by
// backing up from a death. That finds a step or a jump, but not a climb, so where an attack has a refuge he is charged
// for being further from it than there is time for. In an opening he is led to each feat that he still needs, and
// then to the weak spot.

#include "guide/fight_guide.hpp"

#include <algorithm>
#include <cstdlib>

namespace inkhop {
namespace {

/// No way across an arena counts for more, and each beat that he lives through is worth as much. So a beat that sends
/// him somewhere new never looks like a step back.
constexpr int arena_crossing_ticks = 200;
constexpr int unkicked_ticks = 30;
constexpr int units_flown_a_tick = 5;

}  // namespace

int FightGuide::ticks_to(Place place, const CellRange& area, const LevelState& state) {
    std::shared_ptr<const Guide::Field>& field = fields_[{place, area.first.x, area.first.y, area.last.x, area.last.y}];
    if (!field) {
        field = guide_.field_to(area, opened_doors(stage_, state), [place](const Stance& stance) {
            if (place == Place::line) return stance.support == Support::line;
            return place != Place::perch || stance.support != Support::none;
        });
    }
    return std::min(guide_.estimate(*field, state), arena_crossing_ticks);
}

int FightGuide::ticks_to_refuge(const Arena& arena, const Refuge& refuge, const LevelState& state) {
    const CellRange above = {arena.cells.first, arena.cells.last.shifted(0, -refuge.height / Arena::tile_units)};
    switch (refuge.kind) {
        case Refuge::Kind::overhead: return ticks_to(Place::air, above, state);
        case Refuge::Kind::perch: return ticks_to(Place::perch, above, state);
        case Refuge::Kind::line:
            return state.player.mode() == Mode::riding ? 0 : ticks_to(Place::line, above, state) + 8;
        case Refuge::Kind::none: break;
    }
    return 0;
}

int FightGuide::ticks_to_strike(const Arena& arena, const BossPose& opening, const LevelState& state) {
    const auto lacks = [&](Feat feat) {
        return feats_needed(arena.boss, state.boss_hits[arena.boss]).has(feat) && !state.fight.feats.has(feat);
    };
    const auto ticks_to_spot = [&](Vec2i spot) {
        const Cell cell = stage_.grid().cell_at(arena.to_world(spot));
        return ticks_to(Place::spot, {cell, cell.shifted(0, 1)}, state);
    };
    // Each feat done is a step forward, however far from the next it leaves him.
    if (lacks(Feat::ride)) return arena_crossing_ticks + ticks_to(Place::line, arena.cells, state) / 2;
    const std::optional<Arena::HolePair> holes = arena.holes_near(opening.weak_spot.x);
    if (lacks(Feat::hole) && holes) return (arena_crossing_ticks + ticks_to_spot(holes->low)) / 2;
    if (!feats_needed(arena.boss, state.boss_hits[arena.boss]).has(Feat::hole))
        return ticks_to_spot(opening.weak_spot) + (lacks(Feat::kick) ? unkicked_ticks : 0);
    // Out of a hole he has one flight, and the coarse model knows too little of his speed to guide it.
    const Vec2i gap = arena.to_units(state.player.box(stage_.rules()).centre()) - opening.weak_spot;
    return (std::abs(gap.x) + std::abs(gap.y)) / units_flown_a_tick;
}

std::optional<int> FightGuide::estimate(const Target& hit, const LevelState& state) {
    const Arena* arena = arena_of_fight(stage_, state);
    if (arena == nullptr || arena->home != hit.cell) return std::nullopt;
    const int hits = state.boss_hits[arena->boss];
    const FightOutlook outlook = outlook_of(*arena, state.fight, hits, state.player.box(stage_.rules()));
    // It has had its last hit, and there is only its fall to wait for.
    if (hits == hits_to_beat) return outlook.ticks_left - longest_phase_ticks / 8;
    if (outlook.opening) return outlook.ticks_left + ticks_to_strike(*arena, *outlook.opening, state);
    const int lateness = 2 * ticks_to_refuge(*arena, outlook.refuge, state) - std::max(outlook.ticks_to_refuge - 20, 0);
    return outlook.ticks_left + (outlook.beats_left + 1) * arena_crossing_ticks +
           std::clamp(lateness, 0, arena_crossing_ticks);
}

}  // namespace inkhop
