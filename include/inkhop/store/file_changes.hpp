#pragma once

#include <deque>
#include <filesystem>
#include <string>
#include <variant>
#include <vector>

namespace inkhop {

/// Of a file or a folder. It never replaces anything.
struct FileMove {
    std::filesystem::path from;
    std::filesystem::path to;
};

/// Refused unless the file holds `before`. A missing file counts as empty.
struct FileRewrite {
    std::filesystem::path path;
    std::string before;
    std::string after;
};

/// Steps that are taken, and taken back, together.
struct FileChange {
    std::string description;  ///< reads after "Undo: "
    std::vector<std::variant<FileMove, FileRewrite>> steps;
};

/// Makes changes to the player's files, and takes them back. A change that fails throws, and leaves all as it was.
class FileHistory {
public:
    static constexpr std::size_t most_changes = 100;

    void apply(FileChange change);
    /// What `undo` would take back, or null.
    const FileChange* last() const { return done_.empty() ? nullptr : &done_.back(); }
    /// A change that later work stands in the way of is forgotten, so that the ones before it can be reached.
    void undo();

private:
    std::deque<FileChange> done_;
};

}  // namespace inkhop
