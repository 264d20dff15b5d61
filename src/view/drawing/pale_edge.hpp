// Dark ink is lost on dark paper, so all that the player must see has a thin edge of bare paper outside its outline.
// One or the other then stands out from any backdrop.

#pragma once

#include "inkhop/platform/graphics/image.hpp"
#include "inkhop/view/drawing/art.hpp"

namespace inkhop {

bool has_pale_edge(Art art);

/// Grows the image, and with it `view_box`, which is what the image covers in units.
void add_pale_edge(Image& image, Boxf& view_box);

}  // namespace inkhop
