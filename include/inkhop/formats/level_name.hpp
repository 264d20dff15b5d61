#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace inkhop {

/// A level's file with another name in its header and every other line as it was. Nothing if it would then read as
/// another name or another level.
std::optional<std::string> with_level_name(std::string_view bytes, std::string_view name);

}  // namespace inkhop
