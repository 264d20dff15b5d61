#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace inkhop {

/// The levels that some paths name: files, and what is in folders and zips. One in a zip is called `FILE.zip/LEVEL`.
class LevelFiles {
public:
    /// Throws if a folder has no levels. A zip that cannot be used is listed as one file, which throws when read.
    explicit LevelFiles(const std::vector<std::filesystem::path>& named);

    const std::vector<std::filesystem::path>& paths() const { return paths_; }
    /// As `read_file` would give them. From any thread.
    std::string read(const std::filesystem::path& path) const;
    /// What is wrong in any `notebook.ini` among them, as warnings that are ready to print.
    const std::string& notebook_report() const { return notebook_report_; }

private:
    void add_folder(const std::filesystem::path& folder);
    void add_zip(const std::filesystem::path& zip);
    void check_notebook_file(const std::filesystem::path& path, std::string_view bytes);

    std::vector<std::filesystem::path> paths_;
    std::map<std::filesystem::path, std::string> zipped_;
    std::map<std::filesystem::path, std::string> refusals_;
    std::string notebook_report_;
};

}  // namespace inkhop
