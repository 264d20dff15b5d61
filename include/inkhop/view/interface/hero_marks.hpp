#pragma once

#include "inkhop/view/drawing/canvas.hpp"

// What is drawn about the hero, over the level. `hero` is his box in screen units, and may be off the screen.

namespace inkhop {

/// His likeness in a bubble that points up at him. Nothing unless he is above the screen.
void draw_hero_marker(Canvas& canvas, const Boxf& hero, ArtFrame likeness, bool mirrored);

/// A likeness in a small bubble that points down at `spot`. All of it is as faint as `colour`.
void draw_pin(Canvas& canvas, Vec2f spot, ArtFrame likeness, Colour colour);

/// A ring round him that fills clockwise as `progress` goes from 0 to 1. It stays on screen.
void draw_restart_ring(Canvas& canvas, const Boxf& hero, float progress);

}  // namespace inkhop
