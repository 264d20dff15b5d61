#include "inkhop/store/notebook_progress.hpp"

#include <algorithm>

namespace inkhop {
namespace {

/// The level's file is opened only if that could change the answer.
bool is_behind(const Progress& progress, const LevelEntry& level) {
    return progress.of(level.key()).standing != Standing::unfinished ||
           progress_on(progress, level).standing != Standing::unfinished;
}

}  // namespace

LevelProgress progress_on(const Progress& progress, const LevelEntry& level) {
    if (progress.levels.empty() || level.summary().error) return progress.of(level.key());
    return progress.following(level.key(), level.summary().hash);
}

std::vector<Lock> locks_of(const Notebook& notebook, const Progress& progress) {
    std::vector<Lock> locks;
    std::optional<int> big_stars;
    bool reached = true;
    for (const Chapter& chapter : notebook.chapters()) {
        if (chapter.needs_stars > 0 && !big_stars) big_stars = totals_of(notebook, progress).big_stars.won;
        const bool lacks_stars = big_stars.value_or(0) < chapter.needs_stars;
        for (std::size_t index = 0; index < chapter.level_count; ++index) {
            const LevelEntry& level = notebook.levels()[chapter.first_level + index];
            const bool behind = is_behind(progress, level);
            Lock lock = reached ? Lock::open : Lock::level_before;
            if (lacks_stars) lock = Lock::chapter_stars;
            locks.push_back(behind ? Lock::open : lock);
            // A level that cannot be played bars no one, and nor does a bonus chapter that is still shut.
            reached = !notebook.opens_in_order() || behind || (reached && (lacks_stars || level.summary().error));
        }
    }
    return locks;
}

const LevelEntry* level_to_continue(const Notebook& notebook, const Progress& progress) {
    const std::vector<LevelEntry>& levels = notebook.levels();
    if (levels.empty()) return nullptr;
    const LevelEntry* last = progress.last_played ? notebook.find(*progress.last_played) : nullptr;
    if (last != nullptr && progress.of(last->key()).resume) return last;
    const std::vector<Lock> locks = locks_of(notebook, progress);
    const std::size_t start = last != nullptr ? static_cast<std::size_t>(last - levels.data()) : 0;
    for (std::size_t step = 0; step < levels.size(); ++step) {
        const std::size_t index = (start + step) % levels.size();
        if (locks[index] == Lock::open && !is_behind(progress, levels[index]) && !levels[index].summary().error)
            return &levels[index];
    }
    return &levels[start];
}

const LevelEntry* playable_after(const Notebook& notebook, const LevelKey& key) {
    const LevelEntry* next = notebook.after(key);
    while (next != nullptr && next->summary().error) next = notebook.after(next->key());
    return next;
}

bool has_par_medal(const LevelProgress& progress, const LevelSummary& summary) {
    const SavedRun* record = progress.current_record(summary.hash);
    return record != nullptr && summary.par_ticks && record->ticks <= *summary.par_ticks;
}

NotebookTotals totals_of(const Notebook& notebook, const Progress& progress) {
    NotebookTotals totals;
    for (const LevelEntry& level : notebook.levels()) {
        const LevelSummary& summary = level.summary();
        if (summary.error) continue;
        const LevelProgress made = progress_on(progress, level);
        totals.levels.won += made.standing >= Standing::assisted ? 1 : 0;
        ++totals.levels.possible;
        totals.big_stars.won += std::min(static_cast<int>(made.big_stars.size()), summary.big_stars);
        totals.big_stars.possible += summary.big_stars;
        totals.medals.won += has_par_medal(made, summary) ? 1 : 0;
        totals.medals.possible += summary.par_ticks ? 1 : 0;
    }
    return totals;
}

}  // namespace inkhop
