#pragma once

#include <span>
#include <vector>

#include "inkhop/platform/graphics/svg.hpp"

namespace inkhop {

/// The drawings at `scale` pixels to a unit, with the grain of the paper showing through. It uses every core.
std::vector<Image> rasterise_on_paper(std::span<const Svg* const> drawings, float scale);

}  // namespace inkhop
