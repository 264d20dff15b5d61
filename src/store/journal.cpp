#include "inkhop/store/journal.hpp"

#include <algorithm>
#include <set>

namespace inkhop {
namespace {

/// A level that is edited keeps what was won on it, which may be more than it has now.
void add_to(Total& total, std::ptrdiff_t won, int possible) {
    total.won += std::min(static_cast<int>(won), possible);
    total.possible += possible;
}

BackPageState back_page_state(Lock lock, const LevelProgress& made) {
    if (made.standing >= Standing::assisted) return BackPageState::finished;
    return lock == Lock::open ? BackPageState::open : BackPageState::shut;
}

void collect(Collection& collection, const Notebook& notebook, const LevelEntry& level, const LevelProgress& made) {
    const LevelSummary& summary = level.summary();
    const Medal medal = medal_on(made, level);
    collection[Collectable::big_stars] += std::min(static_cast<int>(made.big_stars.size()), summary.big_stars);
    collection[Collectable::medals] += static_cast<int>(medal);
    collection[Collectable::gold_medals] += medal == Medal::gold ? 1 : 0;
    collection[Collectable::flaps] += std::min(static_cast<int>(made.flaps.size()), summary.flaps);
    collection[Collectable::back_pages] += notebook.is_back_page(level) ? 1 : 0;
}

}  // namespace

Journal journal_of(const Notebook& notebook, const Progress& progress) {
    Journal journal{.totals = totals_of(notebook, progress)};
    const std::vector<Lock> locks = locks_of(notebook, progress);
    for (const Chapter& chapter : notebook.chapters()) {
        JournalChapter line{.name = chapter.name.empty() ? notebook.info().name : chapter.name,
                            .back_page_stars = chapter.back_page_stars.value_or(0)};
        for (const LevelEntry& level : notebook.levels_of(chapter)) {
            const LevelSummary& summary = level.summary();
            if (summary.error) continue;
            const LevelProgress made = progress_on(progress, level);
            add_to(journal.stars, made.most_stars, summary.stars);
            add_to(line.big_stars, std::ssize(made.big_stars), summary.big_stars);
            add_to(line.flaps, std::ssize(made.flaps), summary.flaps);
            if (notebook.is_back_page(level)) line.back_page = back_page_state(locks[notebook.index_of(level)], made);
            if (const SavedRun* best = made.current_record(summary.hash)) journal.record_ticks += best->ticks;
            // Saves of the first release have no count of time, but a record took at least its own.
            const SavedRun* record = made.record(summary.hash);
            journal.effort.add(
                {made.effort.deaths, std::max(made.effort.ticks, record != nullptr ? record->ticks : 0)});
        }
        journal.chapters.push_back(std::move(line));
    }
    return journal;
}

Collection collection_of(const Shelf& shelf, const Progress& progress) {
    Collection collection;
    std::set<std::uint64_t> counted;
    for (const Notebook::Ptr& notebook : shelf.all()) {
        if (notebook->is_mine()) continue;
        for (const LevelEntry& level : notebook->levels()) {
            // Asked first, so that only the levels that were won are opened.
            if (progress.of(level.key()).standing < Standing::assisted) continue;
            if (!level.summary().error && counted.insert(level.summary().hash).second)
                collect(collection, *notebook, level, progress_on(progress, level));
        }
    }
    return collection;
}

}  // namespace inkhop
