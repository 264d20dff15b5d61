#pragma once

#include <functional>
#include <memory>

#include "inkhop/store/progress.hpp"
#include "inkhop/store/settings.hpp"
#include "inkhop/store/write_file.hpp"

namespace inkhop {

class SaveWriter;

/// The player's settings and progress, kept in a data folder.
///
/// A change shows here at once, and another thread takes it to the disk. There it is applied to what the file holds by
/// then, so two running copies never undo each other. Nothing here throws: trouble comes back as notices.
class Saves {
public:
    /// With no folder, changes last as long as this object. The folder is made at the first change.
    explicit Saves(const std::optional<std::filesystem::path>& folder, const WriteFault& fault = {});
    /// Waits for what is still to be written.
    ~Saves();
    Saves(const Saves&) = delete;
    Saves& operator=(const Saves&) = delete;

    const Settings& settings() const { return settings_; }
    const Progress& progress() const { return progress_; }

    void set_settings(const Settings& settings);
    void set_last_played(const LevelKey& key);
    /// Pass nothing to forget it, as on a restart.
    void set_resume_point(const LevelKey& key, const std::optional<ResumePoint>& point);
    void skip(const LevelKey& key, std::optional<std::uint64_t> level_hash = {});
    /// Before a level is played: brings under its key what was done on the same content elsewhere.
    void gather(const LevelKey& key, std::uint64_t level_hash);
    /// True if it set a record.
    bool add_win(const LevelKey& key, const Win& win);
    void add_effort(const LevelKey& key, Effort effort);
    void add_course_run(const LevelKey& key, const CourseRecord& run);

    /// The next sentence to show the player, if there is one. Cheap enough for every frame.
    std::optional<std::string> take_notice();
    /// Returns when every change so far has been written, or has failed to be.
    void flush();

private:
    void change(const std::function<void(Progress&)>& edit);

    Settings settings_;
    Progress progress_;
    std::unique_ptr<SaveWriter> writer_;  ///< null without a folder
};

}  // namespace inkhop
