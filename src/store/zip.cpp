#include "inkhop/store/zip.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <stdexcept>
#include <vector>

#include "inkhop/core/utf8.hpp"

namespace inkhop {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using ZipArchive = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ZipEntry = std::unique_ptr<zip_file_t, decltype(&zip_fclose)>;

ZipSource zip_source_of(std::string_view bytes) {
    ZipSource source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free);
    if (!source) throw std::bad_alloc();
    return source;
}

/// The archive shares the source with the caller.
ZipArchive open_zip(const ZipSource& source, int flags) {
    ZipArchive archive(zip_open_from_source(source.get(), flags, nullptr), zip_discard);
    if (!archive) throw std::runtime_error("it is not a zip, or it was cut short");
    zip_source_keep(source.get());
    return archive;
}

std::runtime_error bad_entry(std::string_view name, std::string_view cause) {
    return std::runtime_error(fmt::format("its entry '{}' {}", printable(name), cause));
}

/// Judged as on every system, so that a zip is refused everywhere or nowhere.
std::string path_inside(std::string_view name) {
    std::string path(name);
    std::replace(path.begin(), path.end(), '\\', '/');
    if (path.starts_with('/') || ('/' + path + '/').find("/../") != std::string::npos)
        throw bad_entry(name, "points outside the notebook");
    if (path.find(':') != std::string::npos) throw bad_entry(name, "has a colon, which can point outside the notebook");
    while (path.starts_with("./")) path.erase(0, 2);
    const auto doubled = [](char a, char b) { return a == '/' && b == '/'; };
    path.erase(std::unique(path.begin(), path.end(), doubled), path.end());
    if (path.starts_with('/')) path.erase(0, 1);
    return path;
}

/// Sizes are checked before anything is unpacked.
std::vector<zip_stat_t> checked_entries(zip_t* archive) {
    const auto count = static_cast<std::size_t>(zip_get_num_entries(archive, 0));
    if (count > max_zip_entries)
        throw std::runtime_error(fmt::format("it has {} entries; the limit is {}", count, max_zip_entries));
    std::vector<zip_stat_t> entries(count);
    std::uint64_t total = 0;
    for (std::size_t index = 0; index < count; ++index) {
        zip_stat_t& entry = entries[index];
        if (zip_stat_index(archive, index, 0, &entry) != 0) throw std::runtime_error(zip_strerror(archive));
        if (entry.size > max_zip_entry_bytes)
            throw bad_entry(entry.name, fmt::format("is too large; the limit is {} MB", max_zip_entry_bytes >> 20));
        total += entry.size;
        if (total > max_zip_bytes)
            throw bad_entry(entry.name, fmt::format("takes it past the limit of {} MB in all", max_zip_bytes >> 20));
    }
    return entries;
}

std::string unpacked(zip_t* archive, const zip_stat_t& entry) {
    const ZipEntry file(zip_fopen_index(archive, entry.index, 0), zip_fclose);
    if (!file) throw bad_entry(entry.name, fmt::format("cannot be opened: {}", zip_strerror(archive)));
    std::string bytes(entry.size, '\0');
    // Reading on past the end finds a size that lied, and has the checksum tested.
    char beyond = 0;
    if (zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
        zip_fread(file.get(), &beyond, 1) != 0)
        throw bad_entry(entry.name, "is damaged");
    return bytes;
}

}  // namespace

FileSet read_zip(std::string_view bytes) {
    if (bytes.size() > max_zip_bytes)
        throw std::runtime_error(fmt::format("it is too large; the limit is {} MB", max_zip_bytes >> 20));
    if (bytes.empty()) throw std::runtime_error("it is empty");
    const ZipSource source = zip_source_of(bytes);
    const ZipArchive archive = open_zip(source, ZIP_RDONLY);
    FileSet files;
    for (const zip_stat_t& entry : checked_entries(archive.get())) {
        const std::string path = path_inside(entry.name);
        if (path.empty() || path.ends_with('/')) continue;
        if (!files.emplace(path, unpacked(archive.get(), entry)).second) throw bad_entry(entry.name, "is there twice");
    }
    return files;
}

std::string write_zip(const std::string& folder, const FileSet& files) {
    const ZipSource target = zip_source_of({});
    ZipArchive archive = open_zip(target, ZIP_TRUNCATE);
    for (const auto& [name, bytes] : files) {
        const std::string path = path_inside(fmt::format("{}/{}", folder, name));
        const ZipSource source = zip_source_of(bytes);
        if (zip_file_add(archive.get(), path.c_str(), source.get(), ZIP_FL_ENC_GUESS) < 0)
            throw bad_entry(name, fmt::format("cannot be added: {}", zip_strerror(archive.get())));
        zip_source_keep(source.get());
    }
    zip_t* const closing = archive.release();
    if (zip_close(closing) != 0) {
        archive.reset(closing);
        throw std::runtime_error(zip_strerror(closing));
    }
    zip_stat_t written{};
    if (zip_source_stat(target.get(), &written) != 0 || zip_source_open(target.get()) != 0)
        throw std::runtime_error(zip_error_strerror(zip_source_error(target.get())));
    std::string bytes(written.size, '\0');
    if (zip_source_read(target.get(), bytes.data(), bytes.size()) != std::ssize(bytes))
        throw std::runtime_error(zip_error_strerror(zip_source_error(target.get())));
    return bytes;
}

}  // namespace inkhop
