#pragma once

#include "inkhop/core/seconds.hpp"
#include "inkhop/editor/model/document.hpp"
#include "inkhop/store/file_watcher.hpp"
#include "inkhop/store/recovery_file.hpp"

namespace inkhop {

/// The file name that a new level has until its author gives it a title.
inline constexpr std::string_view unnamed_level_stem = "my-level";

/// The editor's dealings with the disk: the level's file, what others do to it, and the copy kept against a crash.
class EditedFile {
public:
    /// What another program has left in the file.
    struct OutsideChange {
        ParsedLevelFile::Ptr parsed;  ///< null if the file is gone, or is no longer a level
    };

    /// Unsaved work from an earlier run.
    struct Recovered {
        ParsedLevelFile::Ptr parsed;
        FileVersion origin;
    };

    /// A missing or empty file starts a new level. Throws one line if the file cannot be read, or be edited as a level.
    EditedFile(const std::filesystem::path& path, std::optional<std::filesystem::path> data_folder);

    const ParsedLevelFile::Ptr& opened() const { return opened_; }
    const std::filesystem::path& path() const { return watcher_.path(); }
    bool exists() const { return on_disk_.has_value(); }

    /// From now on the level is saved under a free name in "My levels". Throws if there is no such folder.
    void move_to_my_levels();
    /// A new level from the menu is first saved under a name made from its own.
    /// If the file holds something that the work did not start from, that is kept as a backup, whose path is returned.
    /// Throws one line, with nothing changed, if it fails.
    std::optional<std::filesystem::path> save(const ParsedLevelFile& parsed);
    /// Saves as a new file beside this one, and moves there. `name` gets .txt if it lacks it. Throws likewise, also if
    /// the name is taken or is no file's name.
    void save_as(std::string_view name, const ParsedLevelFile& parsed);
    /// A free name beside this file, made from the level's own.
    std::filesystem::path path_named_after(const ParsedLevelFile& parsed) const;
    /// Saves under a free name in "My levels", and moves there. Throws likewise.
    void save_in_my_levels(const ParsedLevelFile& parsed);

    /// Of the file as it was last read or written.
    FileVersion version() const { return version_; }
    /// Says which version of the file the work in hand comes from.
    void set_origin(FileVersion origin) { origin_ = origin; }

    /// A change that has been left alone for a moment, so that half a save is not taken for the whole.
    std::optional<OutsideChange> poll(Seconds now);
    /// Looks at once, as before a save.
    std::optional<OutsideChange> look();

    /// Takes over the newest work that an editor left behind, if there is any.
    std::optional<Recovered> recover();
    /// Keeps the copy in step with the document. Returns a sentence, once, if that cannot be done.
    std::optional<std::string> guard(const Document& document);
    void drop_recovery();

private:
    std::filesystem::path free_path_in_my_levels() const;
    void save_and_move_to(const std::filesystem::path& copy, const ParsedLevelFile& parsed);
    void note_on_disk(std::optional<std::string> bytes);
    void note_saved(const ParsedLevelFile& parsed);

    FileWatcher watcher_;
    std::optional<std::filesystem::path> data_folder_;
    std::optional<std::string> on_disk_;  ///< as last read or written
    FileVersion version_ = version_of("");
    FileVersion origin_ = version_;
    ParsedLevelFile::Ptr opened_;
    std::optional<Seconds> stirred_at_;
    std::optional<RecoveryFile> recovery_;
    ParsedLevelFile::Ptr guarded_;  ///< what this run last put in the recovery file
    bool warned_ = false;
};

}  // namespace inkhop
