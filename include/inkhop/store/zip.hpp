#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

namespace inkhop {

/// Files and their bytes, by UTF-8 paths that have `/` between their parts and cannot lead out of a folder.
using FileSet = std::map<std::string, std::string>;

inline constexpr std::size_t max_zip_entries = 2000;
inline constexpr std::size_t max_zip_entry_bytes = std::size_t{16} << 20;
/// Of the zip, and of all that it holds.
inline constexpr std::size_t max_zip_bytes = std::size_t{128} << 20;

/// Throws the cause, with the name of any entry at fault: damage, a path that leads outside, or a size past a limit.
FileSet read_zip(std::string_view bytes);
/// With every file inside `folder`. Throws the cause.
std::string write_zip(const std::string& folder, const FileSet& files);

}  // namespace inkhop
