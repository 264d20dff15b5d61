#pragma once

#include <vector>

#include "document.hpp"

namespace inkhop {

/// Reads exactly `count` tiles from `data`, which is encoded as `layer` says. It never inflates more than they need.
/// Throws `MapError`.
std::vector<Gid> decode_tiles(const Node& data, const Node& layer, std::size_t count);

}  // namespace inkhop
