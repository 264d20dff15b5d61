#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "inkhop/formats/legend.hpp"

namespace inkhop {

/// Why a map cannot become a level, in one line.
struct MapError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// What the tiles of another game's map are to mean.
struct TileChoices {
    struct Range {
        std::int64_t first;
        std::int64_t last;
        Meaning meaning;
    };

    std::vector<Range> ranges;               ///< of overlapping ones, the last decides
    std::map<std::string, Meaning> classes;  ///< in lower case
    std::optional<Meaning> rest;

    bool empty() const { return ranges.empty() && classes.empty() && !rest; }
};

/// Adds what `1-12=solid 30,31=star spider=walker(speed=90) *=scenery` says. Throws `MapError`.
void read_tile_choices(std::string_view text, TileChoices& choices);

}  // namespace inkhop
