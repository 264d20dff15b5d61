#pragma once

#include <cstdio>
#include <filesystem>

namespace inkhop {

/// Whether someone is watching standard error, rather than a file or a pipe taking it.
bool errors_go_to_terminal();

/// Standard output or standard error, if that path leads to it, as /dev/stdout does. Otherwise null.
std::FILE* standard_stream_at(const std::filesystem::path& path);

/// From now on the stream passes line ends through as they are.
void make_binary(std::FILE* stream);

}  // namespace inkhop
