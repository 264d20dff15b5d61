#include "inkhop/store/read_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <stdexcept>

#include "inkhop/core/path.hpp"
#include "inkhop/formats/words.hpp"
#include "system.hpp"

namespace inkhop {
namespace {

std::runtime_error unreadable(const std::filesystem::path& path, std::string_view cause) {
    return std::runtime_error(fmt::format("cannot read {}: {}", path_to_utf8(path), cause));
}

/// Pads each run of digits, so that 2 sorts before 10.
std::string natural_order_key(const std::filesystem::path& path) {
    constexpr std::size_t padded_digits = 12;
    const std::string name = lower_case(path_to_utf8(path));
    std::string key;
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t digits = std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
        if (digits > 0 && digits < padded_digits) key.append(padded_digits - digits, '0');
        key.append(name, at, std::max<std::size_t>(digits, 1));
        at += std::max<std::size_t>(digits, 1);
    }
    return key;
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t limit) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(path, error);
    if (error) throw unreadable(path, error.message());
    if (is_directory(status)) throw unreadable(path, "it is a folder, not a file");
    // Opening a pipe would wait for a writer that may never come.
    if (!is_regular_file(status)) throw unreadable(path, "it is a pipe or a device, not a file");

    const SharedFile file(path);
    if (!file.is_open()) throw unreadable(path, std::generic_category().message(errno));
    const std::uintmax_t size = file_size(path, error);
    if (error) throw unreadable(path, error.message());
    std::string bytes(std::min<std::uintmax_t>(size, limit + 1), '\0');
    for (std::size_t filled = 0; filled < bytes.size();) {
        const std::ptrdiff_t count = file.read(std::span(bytes).subspan(filled));
        if (count < 0) throw unreadable(path, std::generic_category().message(errno));
        if (count == 0) bytes.resize(filled);
        filled += static_cast<std::size_t>(count);
    }
    return bytes;
}

bool is_missing(const std::filesystem::path& path) {
    std::error_code ignored;
    return status(path, ignored).type() == std::filesystem::file_type::not_found;
}

std::string lower_case_extension(const std::filesystem::path& path) {
    return lower_case(path_to_utf8(path.extension()));
}

void sort_by_number(std::vector<std::filesystem::path>& paths) {
    std::vector<std::pair<std::string, std::filesystem::path>> keyed;
    keyed.reserve(paths.size());
    for (const std::filesystem::path& path : paths) keyed.emplace_back(natural_order_key(path), path);
    std::sort(keyed.begin(), keyed.end());
    std::transform(keyed.begin(), keyed.end(), paths.begin(), [](const auto& each) { return each.second; });
}

std::vector<std::filesystem::path> level_files_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> found;
    std::error_code error;
    std::filesystem::recursive_directory_iterator entry(
        folder, std::filesystem::directory_options::skip_permission_denied, error);
    for (; !error && entry != end(entry); entry.increment(error)) {
        const std::filesystem::path& path = entry->path();
        std::error_code not_a_file;
        if (path_to_utf8(path.filename()).starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (lower_case_extension(path) == ".txt" && entry->is_regular_file(not_a_file)) {
            found.push_back(path);
        }
    }
    if (error) throw unreadable(folder, error.message());
    sort_by_number(found);
    return found;
}

}  // namespace inkhop
