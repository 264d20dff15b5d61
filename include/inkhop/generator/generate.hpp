#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "inkhop/core/input.hpp"
#include "inkhop/sim/blueprint.hpp"

namespace inkhop {

enum class LevelStyle : std::uint8_t {
    landscape,  ///< hills, pits and ledges, from left to right
    arena,      ///< a walled room of random blocks
    flow,       ///< slopes, strokes and pen lines, from left to right
};

inline constexpr std::array<std::string_view, 3> level_style_names = {"landscape", "arena", "flow"};

struct Recipe {
    static constexpr int hardest = 5;

    std::uint64_t seed = 0;
    LevelStyle style = LevelStyle::landscape;
    int difficulty = 2;           ///< from 1 to `hardest`
    std::optional<Vec2i> size{};  ///< in tiles; none for the style's usual size
    std::string name{};           ///< empty to call it after its style and seed
};

/// Different each time, and short enough to pass on.
std::uint64_t fresh_seed();

struct GeneratedLevel {
    Blueprint blueprint;
    std::vector<Input> route;  ///< the solver's win
};

/// A level that the solver has beaten. The same recipe gives the same level on every platform.
/// Throws std::runtime_error, naming the sizes that work, if the size cannot; and soon after `cancelled` is set.
GeneratedLevel generate_with_route(const Recipe& recipe, const std::atomic<bool>* cancelled = nullptr);

inline Blueprint generate_level(const Recipe& recipe) {
    return generate_with_route(recipe).blueprint;
}

}  // namespace inkhop
