#pragma once

#include "flow/sketch.hpp"
#include "inkhop/core/random.hpp"
#include "inkhop/sim/blueprint.hpp"

namespace inkhop {

/// The finished sketch in some theme, with trees, looks and colours to suit it. None of that changes how it plays.
Blueprint dressed(FlowSketch sketch, Random& random);

}  // namespace inkhop
