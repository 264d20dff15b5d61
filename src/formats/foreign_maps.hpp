#pragma once

#include <string_view>

namespace inkhop {

/// Whether the text begins as one of Tiled's maps does, in XML or JSON, or as its CSV of tiles that have names.
bool is_tiled_map(std::string_view text);

}  // namespace inkhop
