#include "inkhop/cli/output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>

#include "inkhop/core/path.hpp"
#include "inkhop/core/utf8.hpp"
#include "inkhop/formats/replay_text.hpp"
#include "inkhop/store/read_file.hpp"
#include "inkhop/store/terminal.hpp"
#include "inkhop/store/write_file.hpp"

namespace inkhop {
namespace {

std::FILE* stream_named_by(const std::filesystem::path& path) {
    return path == "-" ? stdout : standard_stream_at(path);
}

void write_to_stream(std::FILE* stream, std::string_view bytes) {
    make_binary(stream);
    if (std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() && std::fflush(stream) == 0) return;
    const std::string cause = std::generic_category().message(errno);
    throw std::runtime_error(
        fmt::format("cannot write to standard {}: {}", stream == stdout ? "output" : "error", cause));
}

bool may_be_replaced(const std::filesystem::path& path, const OutputKind& kind) {
    try {
        return is_missing(path) || file_size(path) == 0 || kind.is_in(path);
    } catch (const std::runtime_error&) {
        return false;  // what cannot be read may be anything
    }
}

}  // namespace

void write_output(const std::filesystem::path& path, std::string_view bytes, const OutputKind& kind) {
    if (std::FILE* const stream = stream_named_by(path)) {
        write_to_stream(stream, bytes);
    } else if (is_stream(path)) {
        write_to_device(path, bytes);
    } else if (may_be_replaced(path, kind)) {
        write_file(path, bytes);
    } else if (const std::optional<std::filesystem::path> backup = write_file_with_backup(path, bytes)) {
        fmt::print(stderr, "inkhop: {} was not {}, so it is kept as the backup {}\n", printable(path_to_utf8(path)),
                   kind.name, printable(path_to_utf8(*backup)));
    }
}

void write_replay_output(const std::filesystem::path& path, const Replay& replay) {
    const auto is_replay = [](const std::filesystem::path& old) { return replay_in(old).has_value(); };
    write_output(path, write_replay(replay), {"a replay", is_replay});
}

void write_picture_output(const std::filesystem::path& path, std::string_view png) {
    const auto is_png = [](const std::filesystem::path& old) {
        constexpr std::string_view signature = "\x89PNG\r\n\x1A\n";
        return read_file(old, signature.size()).starts_with(signature);
    };
    write_output(path, png, {"a PNG picture", is_png});
}

void refuse_to_replace(const std::filesystem::path& input, const std::filesystem::path& output,
                       std::string_view complaint) {
    std::error_code not_there_yet;
    if (equivalent(input, output, not_there_yet))
        throw std::runtime_error(fmt::format("{} {}", complaint, path_to_utf8(input)));
}

bool is_stream(const std::filesystem::path& path) {
    std::error_code missing;
    return stream_named_by(path) != nullptr || is_other(path, missing);
}

std::FILE* stream_for_results(const std::optional<std::filesystem::path>& output) {
    return output && stream_named_by(*output) == stdout ? stderr : stdout;
}

std::optional<Replay> replay_in(const std::filesystem::path& path) {
    std::optional<Replay> replay;
    try {
        replay = read_replay(read_file(path, max_replay_bytes)).replay;
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
    // A page of comments, or a column of numbers, would also read as a replay in which nothing happens.
    const auto is_press = [](Input input) { return input != Input{}; };
    if (!replay || replay->level_hash || std::any_of(replay->inputs.begin(), replay->inputs.end(), is_press)) {
        return replay;
    }
    return std::nullopt;
}

}  // namespace inkhop
