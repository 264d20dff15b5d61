#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "inkhop/sim/replay.hpp"
#include "inkhop/store/level_key.hpp"

namespace inkhop {

/// How far a player has got with a level. It only ever rises.
enum class Standing : std::uint8_t { unfinished, skipped, assisted, finished };

/// Whether a run had the help of an assist.
enum class Aid : std::uint8_t { none, assisted };

/// A run from the first tick of one version of a level.
struct SavedRun {
    int ticks = 0;
    std::uint64_t level_hash = 0;
    int physics = 0;
    std::string replay_text;  ///< kept as text until it is wanted, so that start-up does not pay for it

    /// Made on another version of the level, or of the physics.
    bool is_stale(std::uint64_t current_hash) const;
    /// Nothing if it is stale or its text is damaged.
    std::optional<Replay> replay_for(const Level& level) const;

    friend bool operator==(const SavedRun&, const SavedRun&) = default;
};

/// What comes after the last restart among them.
std::span<const Input> since_last_restart(std::span<const Input> inputs);

/// `inputs` led to the present state of `level`. What comes before the last restart among them is left out.
SavedRun saved_run(const Level& level, std::span<const Input> inputs);

/// A run that has passed a checkpoint, up to where it was left. Playing it through brings everything back.
struct ResumePoint {
    SavedRun run;
    Aid aid = Aid::none;

    friend bool operator==(const ResumePoint&, const ResumePoint&) = default;
};

/// What one won run adds to a level's progress.
struct Win {
    Aid aid = Aid::none;
    int stars = 0;
    std::set<int> big_stars;
    std::optional<SavedRun> run;  ///< none if it may set no record
    std::optional<std::uint64_t> level_hash;
    std::set<int> flaps{};
};

/// `inputs` won `level`. Pass none if the level changed during the run. Neither that nor an assisted run sets a record.
Win win_of(const Level& level, std::span<const Input> inputs, Aid aid);

/// What play has cost, won or not.
struct Effort {
    int deaths = 0;
    int ticks = 0;

    /// Stops at the largest int.
    void add(Effort more);

    friend bool operator==(Effort, Effort) = default;
};

struct LevelProgress {
    /// A new record drops the oldest past this many. Every random level, and every edit, is another version.
    static constexpr int most_records = 32;

    Standing standing = Standing::unfinished;
    int most_stars = 0;             ///< in one run
    std::set<int> big_stars;        ///< of all won runs, by their place in `Stage::big_stars`
    std::vector<SavedRun> records;  ///< the best on each version of the level; the one set last comes last
    std::optional<ResumePoint> resume;
    std::optional<std::uint64_t> level_hash;  ///< of the version last won or skipped, which may have set no record
    std::set<int> flaps{};                    ///< that he got behind on any won run
    Effort effort{};

    /// The record on that version of the level. Null if there is none.
    const SavedRun* current_record(std::uint64_t current_hash) const;
    /// Its inputs, unless their text is damaged.
    std::optional<Replay> best_run(const Level& level) const;
    /// The record on that version of the level, or failing that the latest stale one. Null if there is none.
    const SavedRun* record(std::uint64_t current_hash) const;
    /// Keeps the better of everything and drops the resume point. True if that set a record.
    bool add(const Win& win);

    friend bool operator==(const LevelProgress&, const LevelProgress&) = default;
};

/// One level of a timed run.
struct Split {
    std::uint64_t level_hash = 0;
    int ticks = 0;  ///< on the run's clock when that level was won

    friend bool operator==(Split, Split) = default;
};

/// The best timed run of a chapter or a notebook.
struct CourseRecord {
    std::vector<Split> splits;  ///< never empty
    int physics = 0;

    int ticks() const { return splits.back().ticks; }
    /// Made on other levels or versions of them, in another order, or on another version of the physics.
    bool is_stale(std::span<const std::uint64_t> level_hashes) const;

    friend bool operator==(const CourseRecord&, const CourseRecord&) = default;
};

struct Progress {
    std::map<LevelKey, LevelProgress> levels;
    std::optional<LevelKey> last_played;
    std::map<LevelKey, CourseRecord> courses{};

    /// Blank for a level that has not been played.
    const LevelProgress& of(const LevelKey& key) const;
    /// The same, with the best of what was done on that very content under any other key. So progress stays with a
    /// file that is edited, and follows one that is renamed, moved or copied.
    LevelProgress following(const LevelKey& key, std::uint64_t level_hash) const;
    /// Files that under `key`. The resume point is moved, and all else is copied.
    void gather(const LevelKey& key, std::uint64_t level_hash);
    /// Keeps that run unless the one under `key` was on the same levels and is no slower.
    void add_course_run(const LevelKey& key, const CourseRecord& run);

    friend bool operator==(const Progress&, const Progress&) = default;
};

}  // namespace inkhop
