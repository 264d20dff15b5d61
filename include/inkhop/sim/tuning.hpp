#pragma once

#include "inkhop/sim/fixed.hpp"

/// The numbers of the mechanics. Levels and replays depend on them, so they are part of the format.
/// Speeds are in pixels a second. Sizes ending in `_px` are for a 48 px tile: see `Grid::fitted`.
namespace inkhop::tuning {

/// Rises only if released behaviour has to change.
inline constexpr int physics_version = 1;

inline constexpr Fixed longest_step = pixels(4);
inline constexpr Fixed corner_correction = pixels(8);
inline constexpr Fixed hurt_margin = pixels(4);
/// A released jump keeps only the speed that gravity takes away in this many ticks.
inline constexpr int cut_rise_ticks = 4;
inline constexpr int dying_ticks = 24;
inline constexpr int points_per_second_left = 5;

inline constexpr float ice_acceleration = 900;
inline constexpr float ice_friction = 480;
inline constexpr float belt_speed = 120;

inline constexpr int cloud_holds_ticks = 30;
inline constexpr int cloud_gone_ticks = 120;
inline constexpr int bottle_gone_ticks = 120;

inline constexpr Vec2i spring_px = {36, 20};
/// Measured from the spring's base, with a little to spare for a ledge six tiles up.
inline constexpr int spring_height_px = 6 * 48 + 12;
/// A jump in mid-air waits until a launch has this little left to rise, so that it never cuts one short.
inline constexpr int launch_tail_ticks = 6;

/// With jump held, from the top of the enemy: off a walker, that just clears a ledge four tiles up.
inline constexpr int bounce_height_px = 168;
/// Jump may be pressed this long after a stomp and still give the high bounce.
inline constexpr int bounce_grace_ticks = 4;
inline constexpr Fixed stomp_reach = pixels(3);

inline constexpr float climb_speed = 180;
inline constexpr float climb_side_speed = 150;
/// How far to either side of his middle the hero can take hold of a ladder.
inline constexpr Fixed ladder_reach = pixels(8);
inline constexpr int ladder_regrab_ticks = 12;

inline constexpr int stroke_tiles = 3;
inline constexpr int stroke_ticks = 10;
/// From the start of a stroke on the ground until the next one there.
inline constexpr int stroke_rest_ticks = 24;
/// A jump waits until a stroke is this old, so that pressing both at once gives both.
inline constexpr int stroke_jump_ticks = 3;
/// The share of a stroke's speed that a jump out of it keeps.
inline constexpr float stroke_jump_share = 0.75F;
inline constexpr int wet_line_ticks = 90;
/// How far the wet line runs on ahead of him, for room to stand.
inline constexpr int wet_line_lead_px = 14;

inline constexpr float ride_speed = 720;
/// How near a line's cell counts as touching it.
inline constexpr int line_reach_px = 4;
/// A press of ink this long before he comes to a line waits for the line, and is no stroke.
inline constexpr int line_foresight_ticks = 5;
/// How near a bead takes stars and keys, which cannot lie in the line's own cells.
inline constexpr int bead_reach_px = 20;
inline constexpr Vec2i bead_hurt_px = {16, 16};
/// After the end of a line, he flies straight for this long.
inline constexpr int fling_ticks = 8;
/// After any burst he tears tissue for this long, and for `line_rest_ticks` cannot soak into the same line.
inline constexpr int burst_ticks = 20;
inline constexpr int line_rest_ticks = 12;

inline constexpr float cling_speed = 160;
inline constexpr int wall_grace_ticks = 5;
/// The share of a jump's speed that a kick has.
inline constexpr float kick_share = 0.8F;
/// A kick steers him away for the first of these, and then hands the stick back little by little.
inline constexpr int kick_ticks = 24;
inline constexpr int kick_fade_ticks = 14;
/// So near the ground, a press is meant for a jump from there.
inline constexpr Fixed kick_floor_gap = pixels(10);

// What he loses of his kept speed, in pixels a second squared.
inline constexpr float kept_speed_drain = 800;
inline constexpr float kept_speed_idle_drain = 2400;  ///< on the ground, with the stick let go
inline constexpr float kept_speed_brake = 4000;
/// Down a slope one tile long; a longer run gives that much less.
inline constexpr float downhill_acceleration = 1100;
inline constexpr float most_downhill_speed = 400;

inline constexpr Vec2i switch_px = {32, 32};
inline constexpr Vec2i hole_px = {20, 20};
/// A block on a beat shows for this long that it is about to swap.
inline constexpr int beat_warning_ticks = 30;
inline constexpr int chaser_speed = 150;

inline constexpr Vec2i spikes_px = {42, 16};
inline constexpr Vec2i star_px = {32, 32};
inline constexpr Vec2i big_star_px = {44, 44};
inline constexpr Vec2i key_px = {36, 36};
inline constexpr Vec2i bottle_px = {36, 40};
inline constexpr Vec2i exit_px = {32, 48};
inline constexpr Vec2i sign_reach_px = {144, 144};

inline constexpr Vec2i walker_px = {34, 30};
inline constexpr Vec2i flyer_px = {34, 26};
inline constexpr Vec2i shot_px = {20, 16};
inline constexpr int lift_thickness_px = 16;

inline constexpr int walker_speed = 72;
inline constexpr int flyer_speed = 96;
inline constexpr int lift_speed = 96;
inline constexpr int shot_speed = 240;
inline constexpr int cannon_period_ticks = 120;
inline constexpr int fastest_mover = 600;
/// No lift or enemy goes farther in a tick, even with its timetable rounded to whole ticks.
inline constexpr Fixed longest_mover_step = 2 * per_tick(fastest_mover);

}  // namespace inkhop::tuning
