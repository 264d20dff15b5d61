#include "inkhop/store/progress.hpp"

#include <algorithm>

#include "inkhop/formats/replay_text.hpp"
#include "inkhop/sim/tuning.hpp"

namespace inkhop {
namespace {

std::span<const Input> since_last_restart(std::span<const Input> inputs) {
    const auto restart = std::find_if(inputs.rbegin(), inputs.rend(), [](Input input) { return input.restart; });
    return inputs.last(static_cast<std::size_t>(restart - inputs.rbegin()));
}

std::set<int> big_stars_taken(const Level& level) {
    std::set<int> taken;
    const std::vector<Cell>& cells = level.stage().big_stars();
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (level.is_taken(cells[index])) taken.insert(static_cast<int>(index));
    }
    return taken;
}

}  // namespace

bool SavedRun::is_stale(std::uint64_t current_hash) const {
    return level_hash != current_hash || physics != tuning::physics_version;
}

std::optional<Replay> SavedRun::replay_for(const Level& level) const {
    if (is_stale(level.stage().hash())) return std::nullopt;
    return read_replay(replay_text).replay;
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
    Win win{.aid = aid, .stars = level.state().stars, .big_stars = big_stars_taken(level)};
    if (aid == Aid::none && !run.empty()) win.run = saved_run(level, run);
    return win;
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
    resume.reset();
    if (!win.run) return false;

    const auto rival = std::find_if(records.begin(), records.end(), [&](const SavedRun& run) {
        return run.level_hash == win.run->level_hash && run.physics == win.run->physics;
    });
    if (rival != records.end()) {
        if (rival->ticks <= win.run->ticks) return false;
        records.erase(rival);
    }
    records.push_back(*win.run);
    if (std::ssize(records) > most_records) records.erase(records.begin(), records.end() - most_records);
    return true;
}

const LevelProgress& Progress::of(const LevelKey& key) const {
    static const LevelProgress blank;
    const auto found = levels.find(key);
    return found == levels.end() ? blank : found->second;
}

}  // namespace inkhop
