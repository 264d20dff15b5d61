#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace inkhop {

// Text is UTF-8 everywhere in the program. On Windows a path made from plain chars would use the local code page.

inline std::filesystem::path path_from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

inline std::string path_to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

}  // namespace inkhop
