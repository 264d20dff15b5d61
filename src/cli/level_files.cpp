#include "inkhop/cli/level_files.hpp"

#include <fmt/format.h>

#include <set>
#include <stdexcept>

#include "inkhop/core/path.hpp"
#include "inkhop/core/utf8.hpp"
#include "inkhop/formats/level_text.hpp"
#include "inkhop/store/packed_notebook.hpp"
#include "inkhop/store/read_file.hpp"

namespace inkhop {

LevelFiles::LevelFiles(const std::vector<std::filesystem::path>& named) {
    for (const std::filesystem::path& path : named) {
        std::error_code found_on_reading;
        if (is_directory(path, found_on_reading)) {
            add_folder(path);
        } else if (is_zip_name(path)) {
            add_zip(path);
        } else {
            paths_.push_back(path);
        }
    }
}

void LevelFiles::add_folder(const std::filesystem::path& folder) {
    const std::vector<std::filesystem::path> levels = level_files_in(folder);
    if (levels.empty()) throw std::runtime_error(fmt::format("there are no .txt files in {}", path_to_utf8(folder)));
    paths_.insert(paths_.end(), levels.begin(), levels.end());
    std::set<std::filesystem::path> notebook_files = {folder / notebook_file_name};
    for (const std::filesystem::path& level : levels) notebook_files.insert(level.parent_path() / notebook_file_name);
    for (const std::filesystem::path& file : notebook_files) {
        try {
            if (!is_missing(file)) check_notebook_file(file, read_file(file, max_notebook_file_bytes));
        } catch (const std::runtime_error& error) {
            notebook_report_ += fmt::format("inkhop: warning: {}\n", printable(error.what()));
        }
    }
}

void LevelFiles::add_zip(const std::filesystem::path& zip) {
    std::vector<std::filesystem::path> levels;
    try {
        for (auto& [name, bytes] : read_notebook_zip(zip).files) {
            const std::filesystem::path path = zip / path_from_utf8(name);
            if (path.filename() == notebook_file_name) check_notebook_file(path, bytes);
            if (lower_case_extension(path) != ".txt") continue;
            levels.push_back(path);
            zipped_[path] = std::move(bytes);
        }
    } catch (const std::runtime_error& error) {
        levels = {zip};
        refusals_[zip] = error.what();
    }
    sort_by_number(levels);
    paths_.insert(paths_.end(), levels.begin(), levels.end());
}

/// The notebook plays all the same, so these change no exit status.
void LevelFiles::check_notebook_file(const std::filesystem::path& path, std::string_view bytes) {
    const NotebookInfoReading reading = read_notebook_info(bytes);
    Diagnostics warnings;
    for (const Diagnostic& fault : reading.diagnostics.all()) warnings.warning(fault.place, fault.summary());
    notebook_report_ += describe(warnings, path_to_utf8(path), reading.text);
}

std::string LevelFiles::read(const std::filesystem::path& path) const {
    if (const auto refusal = refusals_.find(path); refusal != refusals_.end())
        throw std::runtime_error(refusal->second);
    const auto zipped = zipped_.find(path);
    return zipped != zipped_.end() ? zipped->second : read_file(path, max_level_bytes);
}

}  // namespace inkhop
