#pragma once

#include "inkhop/editor/model/parsed_level_file.hpp"

namespace inkhop {

/// The parts of the palette. A tile's traits say which it is in, so a new one needs no place made for it.
enum class TileKind : std::uint8_t { ground, way, goal, puzzle, danger, legend };

inline constexpr std::array<std::string_view, 6> tile_kind_names = {
    "Ground", "Platforms and rides", "Goals and scenery", "Locks and puzzles", "Dangers", "This level's own"};

/// A tile, and the character that stands for it in one level.
struct Swatch {
    char32_t character;
    const TileInfo* info;
    TileSettings settings{};
    TileKind kind = TileKind::ground;

    friend bool operator==(Swatch, Swatch) = default;
};

/// All that the level's dialect and legend can spell, kind by kind. The first is the blank.
std::vector<Swatch> palette_of(const ParsedLevelFile& parsed);

/// The character that paints what `typed` stands for here, or failing that in the `inkhop` dialect.
std::optional<char32_t> character_for(const ParsedLevelFile& parsed, char32_t typed);

}  // namespace inkhop
