#pragma once

#include "inkhop/editor/model/parsed_level_file.hpp"

namespace inkhop {

/// A tile, and the character that stands for it in one level.
struct Swatch {
    char32_t character;
    const TileInfo* info;
    TileSettings settings{};

    friend bool operator==(Swatch, Swatch) = default;
};

/// All that the level's dialect and legend can spell, in the order of the tile table. The first is the blank.
std::vector<Swatch> palette_of(const ParsedLevelFile& parsed);

/// The character that paints what `typed` stands for here, or failing that in the `inkhop` dialect.
std::optional<char32_t> character_for(const ParsedLevelFile& parsed, char32_t typed);

}  // namespace inkhop
