// What an author can choose that changes only the picture. None of it is in a level's hash.

#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace inkhop {

/// The colours that ground comes in.
enum class Crayon : std::uint8_t { blue, green, orange, red, yellow, purple, pink, brown, white, grey, black };
inline constexpr auto crayon_names = std::to_array<std::string_view>(
    {"blue", "green", "orange", "red", "yellow", "purple", "pink", "brown", "white", "grey", "black"});

/// What ground is drawn as being made of.
enum class Look : std::uint8_t { crayon, earth, wood, leaf, petal, stone, brick, metal, cloth, snow, sand, ink, chalk };
inline constexpr auto look_names = std::to_array<std::string_view>(
    {"crayon", "earth", "wood", "leaf", "petal", "stone", "brick", "metal", "cloth", "snow", "sand", "ink", "chalk"});

/// Where a level is: its paper, landscape and tune, and its usual ground.
enum class Theme : std::uint8_t { blue, green, orange, red, yellow, copybook, blueprint, staves, chart, blackboard };
inline constexpr auto theme_names = std::to_array<std::string_view>(
    {"blue", "green", "orange", "red", "yellow", "copybook", "blueprint", "staves", "chart", "blackboard"});
/// The first so many are named after crayons. A released seed of the generator chooses among these alone.
inline constexpr int crayon_theme_count = 5;

/// Which of its theme's backdrops a level has.
enum class BackdropVariant : std::uint8_t { day, morning, dusk, night, underground };
inline constexpr auto backdrop_names =
    std::to_array<std::string_view>({"day", "morning", "dusk", "night", "underground"});

constexpr std::string_view name_of(Theme theme) {
    return theme_names[static_cast<std::size_t>(theme)];
}

constexpr std::string_view name_of(BackdropVariant variant) {
    return backdrop_names[static_cast<std::size_t>(variant)];
}

/// The colour of a theme's ground, where neither the tile nor the legend gives one.
constexpr Crayon crayon_of(Theme theme) {
    using enum Crayon;
    return std::array{
        blue, green, orange, red, yellow, purple, white, black, brown, white}[static_cast<std::size_t>(theme)];
}

}  // namespace inkhop
