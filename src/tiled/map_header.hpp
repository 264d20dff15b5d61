#pragma once

#include <string>
#include <vector>

#include "inkhop/sim/blueprint.hpp"
#include "tiled_map.hpp"

// A level's header as the properties of a map. Level text does the spelling and the checking, so a new key needs
// nothing here.

namespace inkhop {

Properties header_properties(const Blueprint& blueprint);

/// Fills in all of `blueprint` but its map and signs. A bad value throws `MapError` if the map came from a level.
/// In another game's map the name may mean something else, so there it is a warning.
void read_header_properties(const TiledMap& map, Blueprint& blueprint, std::vector<std::string>& warnings);

/// As one line of UTF-8, which is what a header can hold.
std::string on_one_line(std::string_view text);

}  // namespace inkhop
