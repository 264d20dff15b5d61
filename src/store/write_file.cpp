#include "inkhop/store/write_file.hpp"

#include <fmt/core.h>

#include <random>
#include <stdexcept>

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

void write_and_rename(const std::filesystem::path& temporary, const std::filesystem::path& target,
                      std::string_view bytes, const WriteFault& fault) {
    const auto begin = [&](WriteStage stage) {
        if (const std::error_code error = fault ? fault(stage) : std::error_code{}) throw std::system_error(error);
    };
    begin(WriteStage::create);
    SystemFile file(temporary, SystemFile::Opening::must_be_new);
    file.imitate(target);
    begin(WriteStage::write);
    file.write(bytes);
    begin(WriteStage::sync);
    file.sync();
    begin(WriteStage::close);
    file.close();
    begin(WriteStage::rename);
    replace_file(temporary, target);
}

}  // namespace

void write_file(const std::filesystem::path& path, std::string_view bytes, const WriteFault& fault) {
    std::filesystem::path temporary;
    try {
        const std::filesystem::file_status status = std::filesystem::status(path);
        if (is_directory(status)) throw unwritable(path, "it is a folder, not a file");
        if (is_other(status)) throw unwritable(path, "it is a pipe or a device, not a file");
        // A rename would go through whatever the file's own permissions say.
        if (exists(status)) require_writable(path);
        const std::filesystem::path target = end_of_links(path);
        temporary = temporary_beside(target);
        write_and_rename(temporary, target, bytes, fault);
    } catch (const std::system_error& error) {
        std::error_code ignored;
        std::filesystem::remove(temporary, ignored);
        throw unwritable(path, error.code().message());
    }
}

void make_folder(const std::filesystem::path& folder) {
    std::error_code error;
    create_directories(folder, error);
    if (error) throw unwritable(folder, error.message());
}

}  // namespace inkhop
