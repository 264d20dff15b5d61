#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string_view>
#include <system_error>

namespace inkhop {

enum class WriteStage : std::uint8_t { create, write, sync, close, rename };

/// Asked before each stage of a write. An error that it gives is taken for the disk's own.
using WriteFault = std::function<std::error_code(WriteStage)>;

/// Replaces or creates a file so that, whatever fails and whenever the program dies, the whole of the old file or the
/// whole of the new one is there. Permissions are kept and links are followed. The folder must exist.
/// Throws one line that names the path and the cause.
void write_file(const std::filesystem::path& path, std::string_view bytes, const WriteFault& fault = {});

/// Likewise, but a file that is already there stays beside it, as `NAME.bak` or else `NAME.2.bak` and so on.
/// Returns where, if there was one. A write that fails leaves no backup either.
std::optional<std::filesystem::path> write_file_with_backup(const std::filesystem::path& path, std::string_view bytes,
                                                            const WriteFault& fault = {});

/// Throws what `write_file` would if it were called now, and changes nothing.
void rehearse_write(const std::filesystem::path& path);

/// For a pipe or a device, which holds nothing that could be lost. Throws likewise.
void write_to_device(const std::filesystem::path& path, std::string_view bytes);

/// Creates a folder and those above it, if they are missing. Throws likewise.
void make_folder(const std::filesystem::path& folder);

}  // namespace inkhop
