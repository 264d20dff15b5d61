// What the first release knew. Whether a line is a title, and which dialect a grid is in, are guessed from these and
// never from today's tables, so that a new tile or key cannot change how an old file is read.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace inkhop {

constexpr bool is_first_tile(char32_t character) {
    return std::u32string_view(U" .+X#bgory-BGORY:i<>~H^!*sSkDF?efv{}mM|").find(character) != std::u32string_view::npos;
}

inline constexpr auto first_header_keys = std::to_array<std::string_view>(
    {"name",       "author",    "theme",      "rules",        "par",         "time",         "sign",
     "legend",     "dialect",   "format",     "acceleration", "ground_drag", "air_drag",     "max_speed",
     "jump_speed", "jump_time", "jump_power", "gravity",      "max_fall",    "coyote_ticks", "buffer_ticks"});

constexpr bool is_first_header_key(std::string_view name) {
    return std::find(first_header_keys.begin(), first_header_keys.end(), name) != first_header_keys.end();
}

}  // namespace inkhop
