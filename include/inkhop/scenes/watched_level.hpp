#pragma once

#include <optional>
#include <string>
#include <vector>

#include "inkhop/formats/level_text.hpp"
#include "inkhop/solver/solve.hpp"
#include "inkhop/store/file_watcher.hpp"

namespace inkhop {

/// A level's file, watched from before it was read.
struct LevelFile {
    FileWatcher watcher;
    std::optional<RuleSet> forced_rules{};
};

/// Follows a level's file while it is played.
class WatchedLevel {
public:
    /// A generated level has no file, and never changes.
    explicit WatchedLevel(std::optional<LevelFile> file) : file_(std::move(file)) {}

    /// The level, when a good version of it has been saved since the last call.
    std::optional<Level> poll();

    /// Puts what the solver found in `level`, the last good version, among the faults.
    void take_findings(const Solution& solution, const Level& level);

    /// Null if there is no file.
    const std::filesystem::path* path() const { return file_ ? &file_->watcher.path() : nullptr; }
    /// Of the file as it is now, warnings too.
    const std::vector<std::string>& faults() const { return faults_; }
    bool is_broken() const { return broken_; }
    /// How often the file has changed.
    int changes() const { return changes_; }

private:
    std::optional<Level> reload();

    std::optional<LevelFile> file_;
    std::vector<std::string> faults_;
    std::optional<LevelSource> source_;  ///< of the last good version, once that has been read
    bool broken_ = false;
    int changes_ = 0;
};

}  // namespace inkhop
