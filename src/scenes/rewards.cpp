#include "rewards.hpp"

#include <fmt/format.h>

#include "inkhop/store/journal.hpp"

namespace inkhop {
namespace {

/// The back page of that level's chapter, if it has one that lacks big stars.
const LevelEntry* shut_back_page(const Notebook& notebook, const LevelKey& key, const Progress& progress) {
    const LevelEntry* level = notebook.find(key);
    if (level == nullptr) return nullptr;
    const LevelEntry& last = notebook.levels_of(notebook.chapter_of(*level)).back();
    const bool is_shut =
        notebook.is_back_page(last) && locks_of(notebook, progress)[notebook.index_of(last)] == Lock::back_page_stars;
    return is_shut && !last.summary().error ? &last : nullptr;
}

}  // namespace

bool reward_win(Context& context, const Notebook* notebook, const LevelKey& key, const Win& win) {
    if (notebook == nullptr) return context.saves.add_win(key, win);
    const Progress& progress = context.saves.progress();
    const LevelEntry* was_shut = shut_back_page(*notebook, key, progress);
    const Collection before = collection_of(context.shelf, progress);
    const bool set_a_record = context.saves.add_win(key, win);

    if (was_shut != nullptr && shut_back_page(*notebook, key, progress) == nullptr)
        context.notices.post(fmt::format("A back page has opened on the map: {}.", was_shut->summary().name));
    const Collection after = collection_of(context.shelf, progress);
    for (const InkInfo& ink : ink_table) {
        if (after.unlocks(ink) && !before.unlocks(ink))
            context.notices.post(fmt::format("A new ink: {}! Choose it in the journal.", ink.name));
    }
    return set_a_record;
}

}  // namespace inkhop
