#pragma once

#include <fmt/format.h>

#include <cstdio>
#include <nlohmann/json.hpp>
#include <optional>

namespace inkhop {

using Json = nlohmann::ordered_json;

template <typename T>
Json value_or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

/// Escapes all but ASCII, so that nothing from a file reaches the terminal raw. A path may not be UTF-8 at all.
inline void print_json(const Json& json, std::FILE* stream = stdout) {
    fmt::print(stream, "{}\n", json.dump(2, ' ', true, Json::error_handler_t::replace));
}

}  // namespace inkhop
