#include "inkhop/scenes/campaign_progress.hpp"

#include <fmt/core.h>

#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

bool is_behind(const Progress& progress, const LevelEntry& level) {
    return progress.of(level.key()).standing != Standing::unfinished;
}

}  // namespace

bool is_open(const Campaign& campaign, const Progress& progress, const LevelEntry& level) {
    bool open = true;
    for (const World& world : campaign.worlds()) {
        for (const LevelEntry& entry : world.levels) {
            if (&entry == &level) return open || is_behind(progress, entry);
            // A level that cannot be played bars no one.
            open = is_behind(progress, entry) || (open && entry.summary().error);
        }
    }
    return false;
}

const LevelEntry* level_to_continue(const Campaign& campaign, const Progress& progress) {
    if (campaign.worlds().empty()) return nullptr;
    const LevelEntry* first = &campaign.worlds().front().levels.front();
    const LevelEntry* last = progress.last_played ? campaign.find(*progress.last_played) : nullptr;
    if (last != nullptr && progress.of(last->key()).resume) return last;
    for (const LevelEntry* from : {last, first}) {
        for (const LevelEntry* entry = from; entry != nullptr; entry = campaign.after(entry->key())) {
            if (!is_behind(progress, *entry)) return entry;
        }
    }
    return last != nullptr ? last : first;
}

bool has_par_medal(const LevelProgress& progress, const LevelSummary& summary) {
    const SavedRun* record = progress.current_record(summary.hash);
    return record != nullptr && summary.par_ticks && record->ticks <= *summary.par_ticks;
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

}  // namespace inkhop
