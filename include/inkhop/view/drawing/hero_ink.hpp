#pragma once

#include "inkhop/view/drawing/art.hpp"
#include "inkhop/view/drawing/colours.hpp"

namespace inkhop {

/// The hero and his marks are drawn in blues. This is the tone of `ink` that is as much lighter or darker than it as
/// `colour` is than colours::hero. What is not one of his blues stays as it is.
Colour in_ink(Colour colour, Colour ink);

/// Whether the blues of a drawing are his.
bool is_drawn_in_ink(Art art);

}  // namespace inkhop
