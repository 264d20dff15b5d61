#include "inkhop/cli/sealed_output.hpp"

#include <fmt/format.h>

#include "inkhop/cli/output.hpp"
#include "inkhop/core/hash.hpp"
#include "inkhop/store/read_file.hpp"
#include "inkhop/tiled/import.hpp"

namespace inkhop {
namespace {

/// Nothing may come before XML's declaration, so its comment goes last.
std::string sealed(std::string_view text, SealedKind kind) {
    Hasher hasher;
    hasher.add(text);
    const std::string checksum = to_hex(hasher.value());
    return kind == SealedKind::imported_level ? fmt::format("// inkhop import {}\n{}", checksum, text)
                                              : fmt::format("{}<!-- inkhop export {} -->\n", text, checksum);
}

}  // namespace

void write_sealed_output(const std::filesystem::path& path, std::string_view text, SealedKind kind) {
    const bool is_level = kind == SealedKind::imported_level;
    const auto is_unedited = [&](const std::filesystem::path& file) {
        const std::string old = read_file(file, max_map_bytes);
        const std::size_t seal = sealed("", kind).size();
        return old.size() >= seal && old == sealed(old.substr(is_level ? seal : 0, old.size() - seal), kind);
    };
    write_output(path, sealed(text, kind),
                 {is_level ? "an unedited imported level" : "an unedited export", is_unedited});
}

}  // namespace inkhop
