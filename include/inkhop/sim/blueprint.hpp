#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "inkhop/sim/cell_settings.hpp"
#include "inkhop/sim/rules.hpp"
#include "inkhop/sim/tile_map.hpp"

namespace inkhop {

/// Everything that a level's author decides.
struct Blueprint {
    std::string name;
    std::string author;
    Theme theme = Theme::green;
    BackdropVariant backdrop = BackdropVariant::day;
    std::optional<int> par_ticks;
    std::vector<std::string> sign_texts;  ///< for the sign tiles, left to right

    Rules rules = rules_of(RuleSet::modern);
    TileMap map;
    CellSettings settings;

    TileSettings settings_at(Cell cell) const;
};

/// Outside the kit's rule sets a monster is a walker and a gem is a star. This rewrites the map to say so.
void translate_kit_things(Blueprint& blueprint);

}  // namespace inkhop
