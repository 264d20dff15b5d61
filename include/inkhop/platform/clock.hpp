#pragma once

#include "inkhop/core/seconds.hpp"

namespace inkhop {

/// Since some fixed moment. It never goes back.
Seconds clock_now();
/// Returns at once unless `duration` is positive.
void sleep_for(Seconds duration);

}  // namespace inkhop
