#pragma once

#include <optional>

#include "inkhop/sim/tile.hpp"
#include "inkhop/view/drawing/canvas.hpp"

namespace inkhop {

/// Samples of every look, or of every colour, to choose from. The first stands for the usual one.
struct LookPicker {
    const SettingInfo& setting;  ///< `look` or `colour`
    Boxf area;

    Boxf box_of(int value) const;
    std::optional<int> value_at(Vec2f point) const;
    /// The looks are shown in the tile's present colour.
    void draw(Canvas& canvas, const TileInfo& tile, const TileSettings& settings, Theme theme) const;
};

}  // namespace inkhop
