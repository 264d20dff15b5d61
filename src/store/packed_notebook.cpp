#include "inkhop/store/packed_notebook.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <random>
#include <stdexcept>

#include "inkhop/core/path.hpp"
#include "inkhop/store/read_file.hpp"
#include "inkhop/store/shelf.hpp"
#include "inkhop/store/write_file.hpp"

namespace inkhop {
namespace {

constexpr auto packed_extensions = std::to_array<std::string_view>({".txt", ".replay", ".ini", ".svg", ".ogg", ".md"});

bool is_hidden_name(const std::filesystem::path& name) {
    return path_to_utf8(name).starts_with('.') || name == "__MACOSX";
}

bool belongs_in_a_notebook(const std::filesystem::path& inside) {
    return std::none_of(inside.begin(), inside.end(), is_hidden_name) &&
           std::find(packed_extensions.begin(), packed_extensions.end(), lower_case_extension(inside)) !=
               packed_extensions.end();
}

void require_a_level(const FileSet& files) {
    const auto is_level = [](const FileSet::value_type& file) {
        const std::filesystem::path path = path_from_utf8(file.first);
        return lower_case_extension(path) == ".txt" && !is_asset_folder(*path.begin());
    };
    if (std::none_of(files.begin(), files.end(), is_level)) throw std::runtime_error("it has no levels (.txt files)");
}

FileSet files_of_notebook(const std::filesystem::path& folder, Owner owner) {
    FileSet files;
    std::size_t total = 0;
    for (std::filesystem::recursive_directory_iterator entry(folder); entry != end(entry); ++entry) {
        const std::filesystem::path inside = entry->path().lexically_relative(folder);
        const bool holds_another = owner == Owner::my_levels && !is_asset_folder(*inside.begin());
        if (is_hidden_name(inside.filename()) || holds_another) entry.disable_recursion_pending();
        if (!belongs_in_a_notebook(inside) || !entry->is_regular_file()) continue;
        const std::string name = path_to_utf8(inside.generic_u8string());
        const std::size_t size = (files[name] = read_file(entry->path(), max_zip_entry_bytes)).size();
        total += size;
        if (size > max_zip_entry_bytes || total > max_zip_bytes || files.size() > max_zip_entries) {
            throw std::runtime_error(fmt::format("'{}' is past the limits of {} MB a file, {} MB in all and {} files",
                                                 name, max_zip_entry_bytes >> 20, max_zip_bytes >> 20,
                                                 max_zip_entries));
        }
    }
    return files;
}

/// Zipping a folder puts everything inside one, which is the notebook and not a chapter of it.
void unwrap_only_folder(PackedNotebook& packed) {
    const std::string& first = packed.files.begin()->first;
    const std::string wrapper = first.substr(0, first.find('/') + 1);
    if (wrapper.empty() || !packed.files.rbegin()->first.starts_with(wrapper)) return;
    FileSet inner;
    for (auto& [name, bytes] : packed.files) inner[name.substr(wrapper.size())] = std::move(bytes);
    packed = {wrapper.substr(0, wrapper.size() - 1), std::move(inner)};
}

bool holds_the_same(const std::filesystem::path& folder, const FileSet& files) {
    const auto is_there = [&](const FileSet::value_type& file) {
        std::error_code missing;
        return file_size(folder / path_from_utf8(file.first), missing) == file.second.size();
    };
    try {
        return std::all_of(files.begin(), files.end(), is_there) && files_of_notebook(folder, Owner::other) == files;
    } catch (const std::runtime_error&) {
        return false;
    }
}

}  // namespace

bool is_zip_name(const std::filesystem::path& path) {
    return lower_case_extension(path) == ".zip";
}

bool is_notebook_path(const std::filesystem::path& path) {
    std::error_code ignored;
    return is_zip_name(path) || is_directory(path, ignored);
}

PackedNotebook pack_notebook(const Notebook& notebook) {
    try {
        if (notebook.levels().empty()) require_a_level({});
        return {file_name_for(notebook.info().name), files_of_notebook(notebook.folder(), notebook.owner())};
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("cannot use {}: {}", path_to_utf8(notebook.folder()), error.what()));
    }
}

PackedNotebook read_notebook_zip(const std::filesystem::path& zip) {
    const std::string bytes = read_file(zip, max_zip_bytes);
    try {
        PackedNotebook packed{path_to_utf8(zip.stem()), read_zip(bytes)};
        std::erase_if(packed.files,
                      [](const auto& file) { return !belongs_in_a_notebook(path_from_utf8(file.first)); });
        if (!packed.files.empty()) unwrap_only_folder(packed);
        require_a_level(packed.files);
        return packed;
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("cannot open {}: {}", path_to_utf8(zip), error.what()));
    }
}

std::filesystem::path write_notebook_zip(const PackedNotebook& packed, const std::filesystem::path& folder) {
    std::filesystem::path path = free_path(folder, path_from_utf8(packed.folder_name), ".zip");
    std::string bytes;
    try {
        bytes = write_zip(packed.folder_name, packed.files);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("cannot write {}: {}", path_to_utf8(path), error.what()));
    }
    make_folder(folder);
    write_file(path, bytes);
    return path;
}

std::filesystem::path shelve(const PackedNotebook& packed, const std::filesystem::path& folder) {
    for (const std::filesystem::path& shelved : notebook_folders_in(folder)) {
        if (holds_the_same(shelved, packed.files)) return shelved;
    }
    // Hidden until it is whole, so that the shelf never shows half a notebook.
    const std::filesystem::path unpacking = folder / fmt::format(".unpacking-{:08x}", std::random_device()());
    try {
        for (const auto& [name, bytes] : packed.files) {
            const std::filesystem::path path = unpacking / path_from_utf8(name);
            make_folder(path.parent_path());
            write_file(path, bytes);
        }
        std::filesystem::path target = free_path(folder, path_from_utf8(file_name_for(packed.folder_name)), "");
        std::filesystem::rename(unpacking, target);
        return target;
    } catch (const std::runtime_error&) {
        std::error_code ignored;
        remove_all(unpacking, ignored);
        throw;
    }
}

}  // namespace inkhop
