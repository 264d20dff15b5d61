#pragma once

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace inkhop::test {

/// What `action` threw, or an empty string.
template <typename Action>
std::string error_of(const Action& action) {
    try {
        action();
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return {};
}

inline bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// A message with a slash for each of this system's separators of folders.
inline std::string with_slashes(std::string_view message) {
    std::string text(message);
    std::replace(text.begin(), text.end(), static_cast<char>(std::filesystem::path::preferred_separator), '/');
    return text;
}

}  // namespace inkhop::test
