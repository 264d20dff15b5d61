#pragma once

#include <cstdio>
#include <filesystem>

namespace inkhop {

/// Whether someone is watching standard error, rather than a file or a pipe taking it.
bool errors_go_to_terminal();
/// Whether there is known to be no standard error at all, as after a double click on Windows.
bool errors_go_nowhere();
/// Windows gives a windowed program no streams. This takes those of the terminal that it was started in, if any.
void use_terminal();

/// Standard output or standard error, if that path leads to it, as /dev/stdout does. Otherwise null.
std::FILE* standard_stream_at(const std::filesystem::path& path);

/// From now on the stream passes line ends through as they are.
void make_binary(std::FILE* stream);

}  // namespace inkhop
