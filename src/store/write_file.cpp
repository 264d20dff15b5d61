#include "inkhop/store/write_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <stdexcept>
#include <utility>

#include "inkhop/core/path.hpp"
#include "system.hpp"

namespace inkhop {
namespace {

std::runtime_error unwritable(const std::filesystem::path& path, std::string_view cause) {
    return std::runtime_error(fmt::format("cannot write {}: {}", path_to_utf8(path), cause));
}

/// Where a chain of links ends, whether or not there is a file there yet.
std::filesystem::path end_of_links(std::filesystem::path path) {
    constexpr int most_links = 40;
    for (int links = 0; is_symlink(path); ++links) {
        if (links == most_links) throw std::system_error(make_error_code(std::errc::too_many_symbolic_link_levels));
        path = path.parent_path() / read_symlink(path);
    }
    return path;
}

/// Hidden, and short, so that a file with the longest name can still be saved.
std::filesystem::path temporary_beside(const std::filesystem::path& target) {
    std::random_device random;
    return target.parent_path() / fmt::format(".inkhop-{:08x}{:08x}.tmp", random(), random());
}

/// The file that a write to `path` would replace. Throws if it must not.
std::filesystem::path target_of(const std::filesystem::path& path) {
    const std::filesystem::file_status status = std::filesystem::status(path);
    if (is_directory(status)) throw unwritable(path, "it is a folder, not a file");
    if (is_other(status)) throw unwritable(path, "it is a pipe or a device, not a file");
    // A rename would go through whatever the file's own permissions say.
    if (exists(status)) require_writable(path);
    return end_of_links(path);
}

void begin_stage(WriteStage stage, const WriteFault& fault) {
    if (const std::error_code error = fault ? fault(stage) : std::error_code{}) throw std::system_error(error);
}

/// A file that is removed unless the write that it serves succeeds.
struct Scaffold {
    std::filesystem::path path;

    Scaffold() = default;
    Scaffold(const Scaffold&) = delete;
    Scaffold& operator=(const Scaffold&) = delete;
    ~Scaffold() {
        std::error_code ignored;
        if (!path.empty()) std::filesystem::remove(path, ignored);
    }

    std::filesystem::path keep() { return std::exchange(path, {}); }
};

void write_temporary(Scaffold& temporary, const std::filesystem::path& target, std::string_view bytes,
                     const WriteFault& fault) {
    begin_stage(WriteStage::create, fault);
    temporary.path = temporary_beside(target);
    SystemFile file(temporary.path, SystemFile::Opening::must_be_new);
    file.imitate(target);
    begin_stage(WriteStage::write, fault);
    file.write(bytes);
    begin_stage(WriteStage::sync, fault);
    file.sync();
    begin_stage(WriteStage::close, fault);
    file.close();
}

std::filesystem::path backup_name(const std::filesystem::path& target, int number) {
    constexpr std::size_t longest_stem_bytes = 240;  // leaves room for the ending
    std::string name = path_to_utf8(target.filename());
    std::size_t length = std::min(name.size(), longest_stem_bytes);
    while (length > 0 && (name[length] & 0xC0) == 0x80) --length;
    name.resize(length);
    return target.parent_path() / path_from_utf8(number == 1 ? name + ".bak" : fmt::format("{}.{}.bak", name, number));
}

/// A second name for the old file costs no room, and cannot be cut short. It is copied only where there are no links.
void make_backup(Scaffold& backup, const std::filesystem::path& target) {
    for (int number = 1; backup.path.empty(); ++number) {
        const std::filesystem::path name = backup_name(target, number);
        if (exists(symlink_status(name))) continue;
        std::error_code error;
        create_hard_link(target, name, error);
        if (error == std::errc::file_exists) continue;
        backup.path = name;
        if (!error) return;
        copy_file(target, name);
        SystemFile(name, SystemFile::Opening::new_or_existing).sync();
    }
}

enum class OldFile : std::uint8_t { dropped, kept };

/// Returns the backup, or an empty path.
std::filesystem::path write_and_rename(const std::filesystem::path& path, std::string_view bytes, OldFile old,
                                       const WriteFault& fault) {
    try {
        const std::filesystem::path target = target_of(path);
        Scaffold temporary;
        write_temporary(temporary, target, bytes, fault);
        Scaffold backup;
        if (old == OldFile::kept && exists(target)) make_backup(backup, target);
        begin_stage(WriteStage::rename, fault);
        replace_file(temporary.path, target);
        temporary.keep();
        return backup.keep();
    } catch (const std::system_error& error) {
        throw unwritable(path, error.code().message());
    }
}

}  // namespace

void write_file(const std::filesystem::path& path, std::string_view bytes, const WriteFault& fault) {
    write_and_rename(path, bytes, OldFile::dropped, fault);
}

std::optional<std::filesystem::path> write_file_with_backup(const std::filesystem::path& path, std::string_view bytes,
                                                            const WriteFault& fault) {
    std::filesystem::path backup = write_and_rename(path, bytes, OldFile::kept, fault);
    return backup.empty() ? std::nullopt : std::optional(std::move(backup));
}

void rehearse_write(const std::filesystem::path& path) {
    try {
        Scaffold temporary;
        write_temporary(temporary, target_of(path), "\n", {});
    } catch (const std::system_error& error) {
        throw unwritable(path, error.code().message());
    }
}

void write_to_device(const std::filesystem::path& path, std::string_view bytes) {
    try {
        SystemFile device(path, SystemFile::Opening::new_or_existing);
        device.write(bytes);
        device.close();
    } catch (const std::system_error& error) {
        throw unwritable(path, error.code().message());
    }
}

void make_folder(const std::filesystem::path& folder) {
    std::error_code error;
    create_directories(folder, error);
    if (error) throw unwritable(folder, error.message());
}

}  // namespace inkhop
