#include "inkhop/store/level_key.hpp"

#include <fmt/format.h>

#include "inkhop/core/path.hpp"
#include "inkhop/core/utf8.hpp"

namespace inkhop {
namespace {

/// A file's name may hold any bytes, but JSON may not.
std::string with_bad_bytes_escaped(std::string_view text) {
    std::string escaped;
    while (!text.empty()) {
        const auto byte = static_cast<unsigned char>(text.front());
        const std::optional<char32_t> character = take_utf8(text);
        if (character && *character != '%') {
            append_utf8(escaped, *character);
        } else {
            escaped += fmt::format("%{:02X}", byte);
        }
    }
    return escaped;
}

}  // namespace

LevelKey game_level_key(std::string_view notebook, std::string_view name) {
    // The first release had only that notebook, and called it the campaign.
    if (notebook == "crayons") return {"campaign:" + with_bad_bytes_escaped(name)};
    return {"game:" + with_bad_bytes_escaped(fmt::format("{}/{}", notebook, name))};
}

LevelKey random_level_key() {
    return {"random"};
}

LevelKey pasted_level_key() {
    return {"pasted"};
}

LevelKey daily_page_key() {
    return {"daily"};
}

bool is_shared_key(const LevelKey& key) {
    return key == random_level_key() || key == pasted_level_key() || key == daily_page_key();
}

LevelKey file_key(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path full = weakly_canonical(absolute(path, error), error);
    return {"file:" + with_bad_bytes_escaped(path_to_utf8(error ? path : full))};
}

}  // namespace inkhop
