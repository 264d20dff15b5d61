#include "inkhop/scenes/standing_text.hpp"

#include <fmt/core.h>

#include "inkhop/core/path.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {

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
    const auto index = static_cast<std::size_t>(&level - notebook.levels().data());
    for (const Chapter& chapter : notebook.chapters()) {
        if (lock != Lock::chapter_stars || index >= chapter.first_level + chapter.level_count) continue;
        return fmt::format("{} opens with {} big star{}, and you have {}", chapter.name, chapter.needs_stars,
                           chapter.needs_stars == 1 ? "" : "s", totals_of(notebook, progress).big_stars.won);
    }
    return "Finish the level before it to open this one";
}

std::string fault_text(const LevelEntry& level) {
    return fmt::format("{}, {}", path_to_utf8(level.path().filename()), level.summary().error.value_or(""));
}

}  // namespace inkhop
