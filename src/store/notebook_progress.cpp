#include "inkhop/store/notebook_progress.hpp"

#include <algorithm>

namespace inkhop {
namespace {

/// The level's file is opened only if that could change the answer.
bool is_behind(const Progress& progress, const LevelEntry& level) {
    return progress.of(level.key()).standing != Standing::unfinished ||
           progress_on(progress, level).standing != Standing::unfinished;
}

int big_stars_on(const LevelProgress& made, const LevelSummary& summary) {
    return std::min(static_cast<int>(made.big_stars.size()), summary.big_stars);
}

int big_stars_among(std::span<const LevelEntry> levels, const Progress& progress) {
    if (progress.levels.empty()) return 0;
    int won = 0;
    for (const LevelEntry& level : levels) won += big_stars_on(progress_on(progress, level), level.summary());
    return won;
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
        if (chapter.needs_stars > 0 && !big_stars) big_stars = big_stars_among(notebook.levels(), progress);
        const bool lacks_stars = big_stars.value_or(0) < chapter.needs_stars;
        const bool chapter_reached = reached;
        for (const LevelEntry& level : notebook.levels_of(chapter)) {
            const bool behind = is_behind(progress, level);
            const bool is_extra = notebook.is_back_page(level);
            Lock lock = reached ? Lock::open : Lock::level_before;
            if (is_extra && big_stars_in(notebook, chapter, progress) < *chapter.back_page_stars) {
                lock = Lock::back_page_stars;
            } else if (is_extra && chapter_reached) {
                lock = Lock::open;
            }
            if (lacks_stars) lock = Lock::chapter_stars;
            locks.push_back(behind ? Lock::open : lock);
            if (is_extra) continue;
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
    const std::size_t start = last != nullptr ? notebook.index_of(*last) : 0;
    const LevelEntry* back_page = nullptr;
    for (std::size_t step = 0; step < levels.size(); ++step) {
        const LevelEntry& level = levels[(start + step) % levels.size()];
        if (locks[notebook.index_of(level)] != Lock::open || is_behind(progress, level) || level.summary().error)
            continue;
        if (!notebook.is_back_page(level)) return &level;
        if (back_page == nullptr) back_page = &level;
    }
    return back_page != nullptr ? back_page : &levels[start];
}

const LevelEntry* playable_after(const Notebook& notebook, const LevelKey& key) {
    const LevelEntry* next = notebook.after(key);
    while (next != nullptr && (next->summary().error || notebook.is_back_page(*next)))
        next = notebook.after(next->key());
    return next;
}

Medal medal_on(const LevelProgress& progress, const LevelEntry& level) {
    const SavedRun* record = progress.current_record(level.summary().hash);
    return record != nullptr && level.medal_times() ? level.medal_times()->earned_by(record->ticks) : Medal::none;
}

int big_stars_in(const Notebook& notebook, const Chapter& chapter, const Progress& progress) {
    return big_stars_among(notebook.levels_of(chapter), progress);
}

NotebookTotals totals_of(const Notebook& notebook, const Progress& progress) {
    NotebookTotals totals;
    for (const LevelEntry& level : notebook.levels()) {
        const LevelSummary& summary = level.summary();
        if (summary.error) continue;
        const LevelProgress made = progress_on(progress, level);
        if (!notebook.is_back_page(level)) {
            totals.levels.won += made.standing >= Standing::assisted ? 1 : 0;
            ++totals.levels.possible;
        }
        totals.big_stars.won += big_stars_on(made, summary);
        totals.big_stars.possible += summary.big_stars;
        totals.medals.won += static_cast<int>(medal_on(made, level));
        totals.medals.possible += summary.par_ticks || level.medal_times() ? static_cast<int>(all_medals.size()) : 0;
    }
    return totals;
}

}  // namespace inkhop
