#pragma once

#include <vector>

#include "inkhop/editor/model/rewrite.hpp"
#include "inkhop/sim/tile_map.hpp"

namespace inkhop {

/// A pen line being drawn by hand.
///
/// A hand wobbles, and a cell too many makes a fork. So the line cuts each corner that it can, goes back when the hand
/// does, and waits where its next cell would cover a tile or make a fork. It may cross itself, for a loop.
/// Beginning on another line forks on purpose.
class PenStroke {
public:
    /// May throw RefusedEdit.
    PenStroke(const ParsedLevelFile::Ptr& level, Cell first);

    void draw_toward(Cell cell);
    /// May throw RefusedEdit.
    ParsedLevelFile::Ptr result() const { return with_grid(level_, grid_); }

private:
    /// False if it stopped short.
    bool follow(Cell hand);
    bool cross_toward(Cell hand);
    bool cross_at(Cell centre, Vec2i way);
    TileMap map_round(Cell centre, int reach) const;
    bool is_free(Cell cell) const;
    bool step_to(Cell cell);
    bool joins_cleanly() const;
    void push(Cell cell);
    void pop();

    ParsedLevelFile::Ptr level_;
    char32_t ink_;
    Patch grid_;
    std::vector<Cell> cells_;
};

}  // namespace inkhop
