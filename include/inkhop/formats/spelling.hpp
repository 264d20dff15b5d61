#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace inkhop {

/// The name that `word` is probably a slip for.
std::optional<std::string_view> nearest_name(std::string_view word, std::span<const std::string_view> names);

}  // namespace inkhop
