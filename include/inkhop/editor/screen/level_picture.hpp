#pragma once

#include <optional>
#include <vector>

#include "inkhop/editor/model/parsed_level_file.hpp"
#include "inkhop/editor/screen/overview.hpp"
#include "inkhop/view/world/level_view.hpp"

namespace inkhop {

/// The most room that the minimap takes, in screen units.
inline constexpr Vec2f minimap_room{240, 110};

/// The minimap's screen units to a cell, for a level of that size.
float minimap_scale(Vec2i size);

/// All that is worked out from a whole level in order to draw it. It can be made on any thread.
struct LevelPicture {
    LevelPicture(ParsedLevelFile::Ptr version, std::optional<RuleSet> forced_rules);

    ParsedLevelFile::Ptr parsed;
    Level level;
    LevelView view;
    Overview minimap;
    /// The first cell of each key, door, switch, wall of blocks and hole that answers to a group.
    std::vector<Cell> grouped;
    /// The longest that anything on the timetable takes to repeat, or 0.
    int longest_period_ticks = 0;
};

}  // namespace inkhop
