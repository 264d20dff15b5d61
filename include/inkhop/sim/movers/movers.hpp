// The one way to ask about what moves by itself, whether it runs on a timetable or reacts to the hero.
#pragma once

#include "inkhop/sim/collision/terrain.hpp"
#include "inkhop/sim/movers/mover.hpp"

namespace inkhop {

/// Visits what can be stood on, other than tiles, that overlaps `area` now.
void visit_decks(const Terrain& terrain, const Boxi& area, MoverVisitor visitor);

/// Visits the enemies and shots that are in play and overlap `area` now.
void visit_enemies(const Terrain& terrain, const Boxi& area, MoverVisitor visitor);

/// All the ground that some movers of one kind cover, wherever they are now.
struct MoverRange {
    MoverKind kind;
    Boxi bounds;
    Cell home;             ///< of the first of them
    int period_ticks = 0;  ///< 0 if they never quite repeat
    Vec2i longest_step{};
    std::span<const Lane::Traveller> travellers{};  ///< of a lane
};

/// Visits the ranges that overlap `area`: for whoever plans ahead, or looks for a cannon. Actors have none.
void visit_ranges(const Stage& stage, const Boxi& area, FunctionRef<void(const MoverRange&)> visitor);

}  // namespace inkhop
