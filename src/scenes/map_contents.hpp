#pragma once

#include <vector>

#include "inkhop/store/notebook_progress.hpp"
#include "inkhop/view/interface/map_spread.hpp"

namespace inkhop {

/// A level on the map.
struct MapStop {
    const LevelEntry* entry;
    std::size_t spread;
    MapSlot slot;
    std::string details;  ///< shown while it is selected
    std::uint64_t hash;
    Lock lock = Lock::open;
};

struct MapSpread {
    SpreadHeading heading;
    Theme theme;
    std::size_t first_stop;
    std::size_t stops;
};

/// All that the map shows of a notebook, worked out beforehand. A chapter takes as many spreads as it needs.
struct MapContents {
    MapContents() = default;
    MapContents(Notebook::Ptr shown, const Progress& progress);

    Notebook::Ptr notebook;
    std::vector<MapStop> stops;  ///< one for each of its levels
    std::vector<MapSpread> spreads;
    std::vector<MapTotal> totals;
};

}  // namespace inkhop
