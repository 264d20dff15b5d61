#pragma once

#include <filesystem>
#include <optional>

#include "inkhop/solver/background_solver.hpp"
#include "inkhop/store/file_watcher.hpp"
#include "inkhop/view/overlays.hpp"

namespace inkhop {

/// A level's file, watched from before it was read.
struct LevelFile {
    FileWatcher watcher;
    std::optional<RuleSet> forced_rules{};
};

ReachPicture picture_of(const Reach& reach);

/// Follows a level's file while it is played, and finds out in the background whether each version can be beaten.
class LiveLevel {
public:
    /// With no file there is only the solver.
    explicit LiveLevel(std::optional<LevelFile> file) : file_(std::move(file)) {}

    /// The level, when a good version of it has been saved since the last call.
    std::optional<Level> poll();
    /// Searches `level` from its start, unless that has been done.
    void want_verdict(const Level& level);

    /// Null if there is no file.
    const std::filesystem::path* path() const { return file_ ? &file_->watcher.path() : nullptr; }
    /// Of the file as it is now, warnings too.
    const std::vector<std::string>& faults() const { return faults_; }
    bool is_broken() const { return broken_; }
    const std::optional<Solution>& solution() const { return solution_; }
    const ReachPicture& reach() const { return reach_; }
    bool is_searching() const { return solver_.busy(); }
    /// Rises whenever there is something new to draw.
    int revision() const { return revision_; }

    /// The verdict's badge and the list of faults.
    void draw(Canvas& canvas) const;

private:
    std::optional<Level> reload();
    void search(Level level);
    void take_solution(Solution solution);
    void draw_badge(Canvas& canvas) const;
    void draw_faults(Canvas& canvas) const;

    std::optional<LevelFile> file_;
    std::vector<std::string> faults_;
    bool broken_ = false;
    BackgroundSolver solver_;
    std::optional<Level> searched_;
    std::optional<Solution> solution_;
    std::string verdict_text_;
    ReachPicture reach_;
    int revision_ = 0;
};

}  // namespace inkhop
