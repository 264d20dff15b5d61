#pragma once

#include <vector>

#include "inkhop/sim/blueprint.hpp"
#include "inkhop/view/drawing/canvas.hpp"

namespace inkhop {

/// Part of a level as dots of plain colour, for when its tiles would be too small to draw.
class Overview {
public:
    /// Each dot stands for `step` by `step` cells.
    Overview(const Blueprint& blueprint, const CellRange& cells, int step);

    /// The step that makes dots large enough to see, where a tile is that many screen units.
    static int step_for(float tile_size);
    bool shows(const CellRange& cells, int step) const {
        return cells.first == cells_.first && cells.last == cells_.last && step == step_;
    }

    /// `box` is where its cells are on screen.
    void draw(Canvas& canvas, const Boxf& box) const;

private:
    struct Run {
        CellRange cells;
        Colour colour;
    };

    CellRange cells_;
    int step_;
    std::vector<Run> runs_;
};

}  // namespace inkhop
