#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace inkhop {

/// The bytes of a plain file, but no more than one past `limit`, so that the caller can refuse a large one at once.
/// Throws one line that names the path and the cause: missing, unreadable, a folder, a pipe or a device.
std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// Whether there is certainly nothing at that path. What merely cannot be reached is not missing.
bool is_missing(const std::filesystem::path& path);

/// With its dot: ".txt" of "Caves.TXT".
std::string lower_case_extension(const std::filesystem::path& path);

/// By name, with the numbers in names taken by value.
void sort_by_number(std::vector<std::filesystem::path>& paths);

/// The `.txt` files in and below a folder, with numbers in their names sorted by value. Hidden ones are left out.
std::vector<std::filesystem::path> level_files_in(const std::filesystem::path& folder);

}  // namespace inkhop
