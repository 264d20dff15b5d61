#pragma once

#include "hero/modes.hpp"

namespace inkhop {

/// Leaves the ground, or any other mode.
void take_off(PlayerState& hero, Rise rise);
/// Takes up a mode other than `on_foot`, at rest.
void enter_mode(PlayerState& hero, Mode mode);
/// Spends a buffered press on a jump from the ground, from coyote time or from a bottle, if he can.
void try_to_jump(PlayerState& hero, const HeroTick& tick);
/// Call it after `fall`: the jump's curve replaces gravity while it lasts.
void shape_rise(PlayerState& hero, const HeroTick& tick);

/// The speed that gravity takes away in that many ticks.
inline float speed_lost_in(int ticks, const Rules& rules) {
    return rules.gravity * tick_seconds * static_cast<float>(ticks);
}

}  // namespace inkhop
