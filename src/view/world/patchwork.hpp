// Where materials meet inside the ground, or in the scenery, nothing is stood on, so the boundary need not follow the
// grid. A corner of a cell that has another material on both its sides is cut off and given to that material: along a
// diagonal if it is a step of a staircase, and otherwise in a curve. So stairs become slants, and one cell is a dot.

#pragma once

#include <array>
#include <optional>

#include "drawing/brush.hpp"
#include "inkhop/core/function_ref.hpp"
#include "inkhop/view/world/material.hpp"

namespace inkhop {

/// The material of each cell of one layer. It gives none where something else hides the layer, and there is no edge.
using Patchwork = FunctionRef<std::optional<Material>(Cell)>;

struct CornerCut {
    enum class Shape : std::uint8_t { square, round, slanted };

    Shape shape = Shape::square;
    Material beyond{};

    bool is_cut() const { return shape != Shape::square; }
};

/// Top left, top right, bottom left and bottom right.
using CornerCuts = std::array<CornerCut, 4>;
CornerCuts cuts_of(Cell cell, Patchwork patchwork);

/// How deep in the ground a cell's corners are, from 0 to 1, in the order of CornerCuts. For scenery, how bold.
struct Shade {
    std::array<float, 4> depths{};
    float opacity = 1;

    /// `point` is in units from the cell's top left.
    Colour at(Vec2f point, Material material) const;
    Tint over(const Boxf& window, Material material) const;
};

/// One cell's fill.
struct Patching {
    Cell cell;
    Boxf box;  ///< pixels
    Material material;
    CornerCuts cuts{};
};

/// Only what lies in `window`, in units, is drawn.
void draw_patching(const Brush& brush, const Patching& patch, const Boxf& window, const Shade& shade = {});
/// The lines along its cuts, and along its left and upper sides.
void draw_seams(const Brush& brush, const Patching& patch, Patchwork patchwork, float opacity = 1);

}  // namespace inkhop
