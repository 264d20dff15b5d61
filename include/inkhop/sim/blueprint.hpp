#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "inkhop/sim/rules.hpp"
#include "inkhop/sim/tile_map.hpp"

namespace inkhop {

/// The timing of one cannon, lift or patrol.
struct Pace {
    int speed = 0;         ///< pixels a second
    int period_ticks = 0;  ///< between shots; for a patrol the round trip, or 0 to go by `speed`
    int phase_ticks = 0;   ///< how late its timetable runs

    friend constexpr bool operator==(Pace, Pace) = default;
};

Pace default_pace(Tile tile);

/// Everything that a level's author decides.
struct Blueprint {
    std::string name;
    std::string author;
    Theme theme = Theme::green;
    std::optional<int> par_ticks;
    std::vector<std::string> sign_texts;  ///< for the sign tiles, left to right

    Rules rules = rules_of(RuleSet::modern);
    TileMap map;
    std::map<std::size_t, Pace> paces;  ///< by `TileMap::index_of`, for the movers that have settings

    Pace pace_at(Cell cell) const;
};

/// Outside the kit's rule sets a monster is a walker and a gem is a star. This rewrites the map to say so.
void translate_kit_things(Blueprint& blueprint);

/// A portable hash of what affects play; docs/formats.md gives the recipe.
std::uint64_t level_hash(const Blueprint& blueprint);

}  // namespace inkhop
