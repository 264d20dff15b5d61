#include "inkhop/store/progress.hpp"

#include <algorithm>
#include <limits>

#include "inkhop/formats/replay_text.hpp"
#include "inkhop/sim/tuning.hpp"
#include "inkhop/store/secrets.hpp"

namespace inkhop {
namespace {

std::set<int> big_stars_taken(const Level& level) {
    std::set<int> taken;
    const std::vector<Cell>& cells = level.stage().big_stars();
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (level.is_taken(cells[index])) taken.insert(static_cast<int>(index));
    }
    return taken;
}

bool keep_if_best(std::vector<SavedRun>& records, const SavedRun& candidate) {
    const auto rival = std::find_if(records.begin(), records.end(), [&](const SavedRun& run) {
        return run.level_hash == candidate.level_hash && run.physics == candidate.physics;
    });
    if (rival != records.end()) {
        if (rival->ticks <= candidate.ticks) return false;
        records.erase(rival);
    }
    records.push_back(candidate);
    if (std::ssize(records) > LevelProgress::most_records)
        records.erase(records.begin(), records.end() - LevelProgress::most_records);
    return true;
}

bool can_resume(const LevelProgress& level, std::uint64_t level_hash) {
    return level.resume && !level.resume->run.is_stale(level_hash);
}

}  // namespace

bool SavedRun::is_stale(std::uint64_t current_hash) const {
    return level_hash != current_hash || physics != tuning::physics_version;
}

std::optional<Replay> SavedRun::replay_for(const Level& level) const {
    if (is_stale(level.stage().hash())) return std::nullopt;
    return read_replay(replay_text).replay;
}

std::span<const Input> since_last_restart(std::span<const Input> inputs) {
    const auto restart = std::find_if(inputs.rbegin(), inputs.rend(), [](Input input) { return input.restart; });
    return inputs.last(static_cast<std::size_t>(restart - inputs.rbegin()));
}

SavedRun saved_run(const Level& level, std::span<const Input> inputs) {
    const std::span<const Input> run = since_last_restart(inputs);
    return {.ticks = level.state().tick,
            .level_hash = level.stage().hash(),
            .physics = tuning::physics_version,
            .replay_text = write_replay(make_replay(level, {run.begin(), run.end()}))};
}

Win win_of(const Level& level, std::span<const Input> inputs, Aid aid) {
    const std::span<const Input> run = since_last_restart(inputs);
    if (std::any_of(run.begin(), run.end(), [](Input input) { return input.no_harm; })) aid = Aid::assisted;
    Win win{.aid = aid,
            .stars = level.state().stars,
            .big_stars = big_stars_taken(level),
            .level_hash = level.stage().hash(),
            .flaps = flaps_found(level, run)};
    if (aid == Aid::none && !run.empty()) win.run = saved_run(level, run);
    return win;
}

void Effort::add(Effort more) {
    deaths += std::min(more.deaths, std::numeric_limits<int>::max() - deaths);
    ticks += std::min(more.ticks, std::numeric_limits<int>::max() - ticks);
}

const SavedRun* LevelProgress::current_record(std::uint64_t current_hash) const {
    for (const SavedRun& run : records) {
        if (!run.is_stale(current_hash)) return &run;
    }
    return nullptr;
}

std::optional<Replay> LevelProgress::best_run(const Level& level) const {
    const SavedRun* best = current_record(level.stage().hash());
    return best != nullptr ? best->replay_for(level) : std::nullopt;
}

const SavedRun* LevelProgress::record(std::uint64_t current_hash) const {
    const SavedRun* current = current_record(current_hash);
    return current != nullptr || records.empty() ? current : &records.back();
}

bool LevelProgress::add(const Win& win) {
    standing = std::max(standing, win.aid == Aid::none ? Standing::finished : Standing::assisted);
    most_stars = std::max(most_stars, win.stars);
    big_stars.insert(win.big_stars.begin(), win.big_stars.end());
    flaps.insert(win.flaps.begin(), win.flaps.end());
    resume.reset();
    if (win.level_hash) level_hash = win.level_hash;
    return win.run && keep_if_best(records, *win.run);
}

bool CourseRecord::is_stale(std::span<const std::uint64_t> level_hashes) const {
    return physics != tuning::physics_version ||
           !std::equal(splits.begin(), splits.end(), level_hashes.begin(), level_hashes.end(),
                       [](Split split, std::uint64_t hash) { return split.level_hash == hash; });
}

void Progress::add_course_run(const LevelKey& key, const CourseRecord& run) {
    std::vector<std::uint64_t> hashes;
    hashes.reserve(run.splits.size());
    for (const Split split : run.splits) hashes.push_back(split.level_hash);
    CourseRecord& kept = courses.try_emplace(key, run).first->second;
    if (kept.is_stale(hashes) || run.ticks() < kept.ticks()) kept = run;
}

const LevelProgress& Progress::of(const LevelKey& key) const {
    static const LevelProgress blank;
    const auto found = levels.find(key);
    return found == levels.end() ? blank : found->second;
}

LevelProgress Progress::following(const LevelKey& key, std::uint64_t level_hash) const {
    LevelProgress found = of(key);
    for (const auto& [other_key, other] : levels) {
        if (other_key == key) continue;
        if (can_resume(other, level_hash) && !can_resume(found, level_hash)) found.resume = other.resume;
        const SavedRun* record = other.current_record(level_hash);
        if (record != nullptr) {
            keep_if_best(found.records, *record);
            found.standing = Standing::finished;
        }
        // The stars under a shared key were won on many levels.
        if (is_shared_key(other_key) || (record == nullptr && other.level_hash != level_hash)) continue;
        found.standing = std::max(found.standing, other.standing);
        found.most_stars = std::max(found.most_stars, other.most_stars);
        found.big_stars.insert(other.big_stars.begin(), other.big_stars.end());
        found.flaps.insert(other.flaps.begin(), other.flaps.end());
        // The larger and not the sum, since one may have been gathered from the other.
        if (other.effort.ticks > found.effort.ticks) found.effort = other.effort;
    }
    return found;
}

void Progress::gather(const LevelKey& key, std::uint64_t level_hash) {
    LevelProgress gathered = following(key, level_hash);
    if (is_shared_key(key)) {
        gathered.resume.reset();  // a level with no file is never resumed, so the point stays where it is
    } else {
        for (auto& [other_key, other] : levels) {
            if (can_resume(other, level_hash)) other.resume.reset();
        }
    }
    levels[key] = std::move(gathered);
}

}  // namespace inkhop
