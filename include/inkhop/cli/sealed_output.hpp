#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace inkhop {

enum class SealedKind : std::uint8_t { imported_level, exported_xml };

/// Writes `text` as `write_output` does, with a comment that holds its checksum. A file whose checksum still fits has
/// not been edited, and is replaced; any other is kept as a backup.
void write_sealed_output(const std::filesystem::path& path, std::string_view text, SealedKind kind);

}  // namespace inkhop
