#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace inkhop {

/// What tells one version of a file from the next without reading it.
struct FileStamp {
    std::uint64_t identity = 0;  ///< differs after a save by rename
    std::int64_t size = 0;
    std::int64_t written = 0;  ///< on the system's own clock
    std::int64_t touched = 0;  ///< moves even if a program sets `written` back

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// Notices when a file is written, replaced, deleted or brought back. It never throws.
class FileWatcher {
public:
    /// Make it before reading the file, so that no save falls between the two.
    explicit FileWatcher(std::filesystem::path path);

    /// Whether the file has changed since the last call. It never allocates, and mostly costs one system call.
    bool changed();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    std::optional<FileStamp> stamp_;               ///< none while the file is missing
    std::optional<std::uint64_t> fresh_contents_;  ///< a hash, while a second write could get the same stamp
};

}  // namespace inkhop
