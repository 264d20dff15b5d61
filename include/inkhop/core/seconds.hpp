#pragma once

#include <chrono>

namespace inkhop {

/// Real time. The simulation counts ticks instead.
using Seconds = std::chrono::duration<double>;

}  // namespace inkhop
