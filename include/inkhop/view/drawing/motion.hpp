#pragma once

#include <cstdint>

namespace inkhop {

/// `reduced` leaves out shake, squash, bobbing, flying particles and wipes.
enum class Motion : std::uint8_t { full, reduced };

}  // namespace inkhop
