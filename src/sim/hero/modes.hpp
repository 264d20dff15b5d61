// The ways in which the hero moves. `Player::step` picks one.
#pragma once

#include "inkhop/sim/collision/terrain.hpp"
#include "inkhop/sim/hero/player.hpp"

namespace inkhop {

/// What one tick gives a mode to work with.
struct HeroTick {
    const Input& input;
    const Terrain& terrain;
    const Stage& stage;
    const Rules& rules;
    Events& events;

    Boxi box_of(const PlayerState& hero) const { return rules.hero_box(hero.position); }
};

// Each mode has a step, and all but the first a way in, which does nothing unless the hero asks for it and can.
void step_on_foot(PlayerState& hero, const HeroTick& tick);

void try_to_climb(PlayerState& hero, const HeroTick& tick);
void step_climbing(PlayerState& hero, const HeroTick& tick);
bool is_before_ladder(const Stage& stage, const Boxi& box);

void try_to_stroke(PlayerState& hero, const HeroTick& tick);
void step_stroking(PlayerState& hero, const HeroTick& tick);
/// Once a tick, in any mode: dries the wet line, and gives the stroke back where it should be.
void tend_stroke(PlayerState& hero, const HeroTick& tick);
/// Starts the wet line afresh under him.
void put_pen_down(PlayerState& hero, const Stage& stage);

void try_to_ride(PlayerState& hero, const HeroTick& tick);
void step_riding(PlayerState& hero, const HeroTick& tick);
/// Whether he is about to come to a line that would take him.
bool is_nearing_line(const PlayerState& hero, const HeroTick& tick);

void try_to_cling(PlayerState& hero, const HeroTick& tick);
void step_clinging(PlayerState& hero, const HeroTick& tick);
/// Spends a buffered press on a kick off the wall that he is on, or has just left.
void try_to_kick(PlayerState& hero, const HeroTick& tick);
/// The stick, as a kick overrules it.
int tilt_after_kick(const PlayerState& hero, int tilt);

/// The whole tick under the classic rule sets, which have no other mode.
void step_classic(PlayerState& hero, const HeroTick& tick);

// For a mode that hands him back to his feet in the middle of a tick.
/// Follows the jump's curve, moves him by his velocity, and finds his footing.
void fly(PlayerState& hero, const HeroTick& tick);
/// Puts him on a lift, a pin or a wet line that he has met since `before`. False if there is none.
bool board_lift(PlayerState& hero, const HeroTick& tick, const Boxi& before);

}  // namespace inkhop
