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

}  // namespace inkhop::tuning
