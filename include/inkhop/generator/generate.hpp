#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "inkhop/sim/blueprint.hpp"

namespace inkhop {

enum class LevelStyle : std::uint8_t {
    landscape,  ///< hills, pits and ledges, from left to right
    arena,      ///< a walled room of random blocks
};

inline constexpr std::array<std::string_view, 2> level_style_names = {"landscape", "arena"};

struct Recipe {
    static constexpr int hardest = 5;

    std::uint64_t seed = 0;
    LevelStyle style = LevelStyle::landscape;
    int difficulty = 2;           ///< from 1 to `hardest`
    std::optional<Vec2i> size{};  ///< in tiles; none for the style's usual size
};

/// Different each time, and short enough to pass on.
std::uint64_t fresh_seed();

/// A level that the solver has beaten. The same recipe gives the same level on every platform.
/// Throws std::runtime_error, naming the sizes that work, if the size cannot.
Blueprint generate_level(const Recipe& recipe);

}  // namespace inkhop
