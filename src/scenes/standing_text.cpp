#include "inkhop/scenes/standing_text.hpp"

#include <fmt/format.h>

#include "inkhop/core/path.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {

std::string total_text(Total total) {
    return fmt::format("{} / {}", total.won, total.possible);
}

std::string standing_text(const LevelProgress& progress, const LevelSummary& summary) {
    if (const SavedRun* record = progress.record(summary.hash)) {
        return fmt::format("best {}{}", time_text(record->ticks),
                           record->is_stale(summary.hash) ? " (before it changed)" : "");
    }
    if (progress.resume && !progress.resume->run.is_stale(summary.hash)) return "at a checkpoint";
    switch (progress.standing) {
        case Standing::skipped: return "skipped";
        case Standing::assisted: return "finished with assists";
        case Standing::finished: return "finished";
        case Standing::unfinished: break;
    }
    return "not finished yet";
}

std::string lock_text(const Notebook& notebook, const Progress& progress, const LevelEntry& level, Lock lock) {
    const Chapter& chapter = notebook.chapter_of(level);
    if (lock == Lock::chapter_stars) {
        return fmt::format("{} opens with {}, and you have {}", chapter.name,
                           count_text(chapter.needs_stars, "big star"), totals_of(notebook, progress).big_stars.won);
    }
    if (lock == Lock::back_page_stars) {
        return fmt::format("This back page opens with {} from its chapter, and you have {}",
                           count_text(chapter.back_page_stars.value_or(0), "big star"),
                           big_stars_in(notebook, chapter, progress));
    }
    return "Finish the level before it to open this one";
}

std::string fault_text(const LevelEntry& level) {
    return fmt::format("{}, {}", path_to_utf8(level.path().filename()), level.summary().error.value_or(""));
}

}  // namespace inkhop
