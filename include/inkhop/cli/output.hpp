#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string_view>

#include "inkhop/core/function_ref.hpp"
#include "inkhop/sim/replay.hpp"

// Where `-o` and `--record` lead: a file, `-` for standard output, a pipe or a device.

namespace inkhop {

/// What a command writes, and so may replace.
struct OutputKind {
    std::string_view name;  ///< as in "it was not a replay"
    FunctionRef<bool(const std::filesystem::path&)> is_in;
};

/// A file that is neither empty nor of that kind is kept as a backup, and standard error says so. Throws if it fails.
void write_output(const std::filesystem::path& path, std::string_view bytes, const OutputKind& kind);
void write_replay_output(const std::filesystem::path& path, const Replay& replay);
void write_picture_output(const std::filesystem::path& path, std::string_view png);

/// Throws `complaint` and the input's path, if both paths lead to one file.
void refuse_to_replace(const std::filesystem::path& input, const std::filesystem::path& output,
                       std::string_view complaint);

/// Whether what is written there is passed on, rather than replacing a file.
bool is_stream(const std::filesystem::path& path);

/// Standard output, unless that output has taken it. Then it is standard error.
std::FILE* stream_for_results(const std::optional<std::filesystem::path>& output);

/// Nothing if the file is missing, unreadable or something else.
std::optional<Replay> replay_in(const std::filesystem::path& path);

}  // namespace inkhop
