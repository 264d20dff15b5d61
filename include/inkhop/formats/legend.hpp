#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>

#include "inkhop/formats/token.hpp"
#include "inkhop/sim/blueprint.hpp"

namespace inkhop {

enum class Dialect : std::uint8_t { inkhop, monogame, xna };

inline constexpr std::array<std::string_view, 3> dialect_names = {"inkhop", "monogame", "xna"};

/// What a character of a grid stands for.
struct Meaning {
    char symbol = '.';                       ///< a row of the tile table
    std::optional<TileSettings> settings{};  ///< if the legend gives settings

    friend bool operator==(const Meaning&, const Meaning&) = default;
};

using Legend = std::map<char32_t, Meaning>;

const Legend& legend_of(Dialect dialect);

/// The names that a `legend` line can use: those of the tile table, in its order.
std::span<const std::string_view> tile_names();

/// Adds what a `legend` line defines.
void read_legend(const Token& value, Legend& legend, Diagnostics& diagnostics);

}  // namespace inkhop
