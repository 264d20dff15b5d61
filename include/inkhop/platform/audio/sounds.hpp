#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "inkhop/core/seconds.hpp"

namespace inkhop {

// clang-format off
enum class Sound : std::uint8_t {
    jump, air_jump, land, step, bump, spring, stomp, star, big_star, key, door, locked, checkpoint, bottle, cloud,
    cannon, climb, sign, death, respawn, win, time_low, menu_move, menu_accept, menu_back, paint, error,
    stroke, stroke_back, soak, ride, burst, cling, kick, tear, flap,
    boss_wake, boss_warn, boss_attack, boss_hit, boss_beaten, exit_open, medal, page_turn, pen_trace,
    drip, love, sob, chirp, stamp, full_stop,
    flip, beat, hole, alert, rush, thud, hop, rub, chaser,
};
/// The files in assets/sound/effects, in the order of Sound.
inline constexpr auto sound_names = std::to_array<std::string_view>({
    "jump", "air_jump", "land", "step", "bump", "spring", "stomp", "star", "big_star", "key", "door", "locked",
    "checkpoint", "bottle", "cloud", "cannon", "climb", "sign", "death", "respawn", "win", "time_low", "menu_move",
    "menu_accept", "menu_back", "paint", "error",
    "stroke", "stroke_back", "soak", "ride", "burst", "cling", "kick", "tear", "flap",
    "boss_wake", "boss_warn", "boss_attack", "boss_hit", "boss_beaten", "exit_open", "medal", "page_turn", "pen_trace",
    "drip", "love", "sob", "chirp", "stamp", "full_stop",
    "flip", "beat", "hole", "alert", "rush", "thud", "hop", "rub", "chaser",
});

enum class Music : std::uint8_t {
    green, yellow, blue, orange, red, copybook, blueprint, staves, chart, blackboard,
    sharpener, compass, stapler, eraser, chase, ending, title,
};
/// The files in assets/sound/music, in the order of Music.
inline constexpr auto music_names = std::to_array<std::string_view>({
    "green", "yellow", "blue", "orange", "red", "copybook", "blueprint", "staves", "chart", "blackboard",
    "sharpener", "compass", "stapler", "eraser", "chase", "ending", "title",
});
// clang-format on

/// A bar of the tunes that blocks can swap to: four beats at 120 a minute.
inline constexpr Seconds steady_bar{2};
constexpr bool has_steady_bars(Music music) {
    return music == Music::staves || music == Music::chase;
}

static_assert(sound_names.size() == static_cast<std::size_t>(Sound::chaser) + 1);
static_assert(music_names.size() == static_cast<std::size_t>(Music::title) + 1);

}  // namespace inkhop
