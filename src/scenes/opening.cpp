#include "inkhop/scenes/opening.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "inkhop/core/path.hpp"
#include "inkhop/editor/screen/editor_scene.hpp"
#include "inkhop/formats/replay_text.hpp"
#include "inkhop/generator/generate.hpp"
#include "inkhop/scenes/challenges.hpp"
#include "inkhop/scenes/comic_scene.hpp"
#include "inkhop/scenes/play_scene.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/scenes/standing_text.hpp"
#include "inkhop/scenes/watch_scene.hpp"
#include "inkhop/store/packed_notebook.hpp"
#include "inkhop/store/read_file.hpp"
#include "inkhop/store/write_file.hpp"
#include "refusal.hpp"

namespace inkhop {
namespace {

void throw_first_error(const Diagnostics& diagnostics, const std::filesystem::path& path) {
    if (const Diagnostic* fault = diagnostics.first_error())
        throw std::runtime_error(fmt::format("{}, {}", path_to_utf8(path.filename()), fault->with_place()));
}

LevelReading read_playable(const std::filesystem::path& path) {
    LevelReading reading = read_level(read_file(path, max_level_bytes));
    throw_first_error(reading.diagnostics, path);
    return reading;
}

PlayRequest request_for(Context& context, const Notebook::Ptr& notebook, const std::filesystem::path& path) {
    LevelFile file{FileWatcher(path)};
    const LevelReading reading = read_playable(path);
    return {.level = *reading.level,
            .key = context.shelf.key_of(path),
            .file = std::move(file),
            .notebook = notebook,
            .rival = challenger_in(context, reading)};
}

Next begin_play(Context& context, PlayRequest request) {
    return Next::open(std::make_unique<PlayScene>(context, std::move(request)));
}

}  // namespace

std::optional<Level> open_level(Context& context, const std::filesystem::path& path) {
    try {
        return read_playable(path).level;
    } catch (const std::runtime_error& error) {
        refuse(context, error.what());
        return std::nullopt;
    }
}

Next play_file(Context& context, const std::filesystem::path& path) {
    return play_in_notebook(context, context.shelf.game_notebook_with(path), path);
}

Next play_in_notebook(Context& context, const Notebook::Ptr& notebook, const std::filesystem::path& path) {
    // Asked first, as opening a level marks it as begun.
    const LevelEntry* level = notebook ? notebook->level_at(path) : nullptr;
    const std::vector<Comic> comics =
        level != nullptr ? comics_leading_to(*notebook, context.saves.progress(), *level) : std::vector<Comic>();
    return by_way_of(context, notebook, comics,
                     or_refuse(context, [&] { return begin_play(context, request_for(context, notebook, path)); }));
}

Next race_replay(Context& context, const Notebook::Ptr& notebook, const std::filesystem::path& path, ReplayKind kind) {
    return or_refuse(context, [&] {
        PlayRequest request = request_for(context, notebook, path);
        const std::filesystem::path file = replay_beside(path, kind);
        const ReplayReading reading = read_replay(read_file(file, max_replay_bytes));
        throw_first_error(reading.diagnostics, file);
        if (!fits(*reading.replay, request.level))
            return refuse(context, path_to_utf8(file.filename()) + " was made on another version of the level.");
        request.rival =
            rival_of(kind == ReplayKind::fast ? gold_ghost_name : "the author", request.level, reading.replay->inputs);
        request.open_on = OpenOn::hero;
        return begin_play(context, std::move(request));
    });
}

Next play_next_level(Context& context, const Notebook::Ptr& notebook, const LevelKey& key) {
    const Progress& progress = context.saves.progress();
    const std::vector<Lock> locks = locks_of(*notebook, progress);
    std::string first_lock;
    for (const LevelEntry* next = notebook->after(key); next != nullptr; next = notebook->after(next->key())) {
        if (notebook->is_back_page(*next)) continue;
        const Lock lock = locks[notebook->index_of(*next)];
        if (next->summary().error) {
            context.notices.post("Passed over " + fault_text(*next));
        } else if (lock == Lock::open) {
            return play_in_notebook(context, notebook, next->path());
        } else if (first_lock.empty()) {
            first_lock = lock_text(*notebook, progress, *next, lock);
        }
    }
    if (!first_lock.empty()) return refuse(context, first_lock + '.');
    return by_way_of(context, notebook, closing_comics(*notebook), Next::open(ending_screen(context, notebook)));
}

Next play_random_level(Context& context) {
    const RandomLevelChoice& choice = context.settings().random_level;
    const LevelStyle style = choice.ink_moves ? LevelStyle::flow : LevelStyle::landscape;
    return Next::open(making_screen(context, {fresh_seed(), style, choice.difficulty}), Transition::cut);
}

Next watch_best_run(Context& context, Level level, const LevelKey& key) {
    level.restart();
    std::optional<Replay> replay = context.saves.progress().following(key, level.stage().hash()).best_run(level);
    if (!replay) return refuse(context, "There is no best run on the level as it is now.");
    return Next::open(std::make_unique<WatchScene>(context, level, std::move(replay->inputs), Watching::replay));
}

Next edit_file(Context& context, const std::filesystem::path& path) {
    return or_refuse(context, [&] { return Next::open(editor_screen(context, path, ShippedLevels::copied)); });
}

Next open_notebook(Context& context, const Notebook::Ptr& notebook) {
    if (notebook->levels().empty()) return refuse(context, notebook->info().name + " has no levels yet.");
    if (const auto stray = stray_comics(*notebook); !stray.empty()) context.notices.post(stray.front() + '.');
    return Next::open(map_screen(context, notebook));
}

Next open_dropped(Context& context, const std::filesystem::path& path) {
    if (!is_notebook_path(path)) return play_file(context, path);
    return or_refuse(context, [&] {
        const Notebook::Ptr in_folder = is_directory(path) ? context.shelf.notebook_at(path) : nullptr;
        if (in_folder && in_folder->owner() != Owner::other) return open_notebook(context, in_folder);
        const PackedNotebook packed = in_folder ? pack_notebook(*in_folder) : read_notebook_zip(path);
        const Notebook::Ptr shelved =
            Notebook::read(shelve(packed, given_notebooks_folder(data_folder_of(context))), Owner::other);
        context.notices.post(shelved->info().name + " is on your shelf, under Notebooks.");
        return open_notebook(context, shelved);
    });
}

Next keep_level(Context& context, const Level& level, const LevelKey& key) {
    return or_refuse(context, [&] {
        const std::filesystem::path folder = my_levels_folder(data_folder_of(context));
        make_folder(folder);
        const std::string stem = key == random_level_key() ? "random" : file_name_for(level.blueprint().name);
        const std::filesystem::path path = free_level_path(folder, path_from_utf8(stem));
        write_file(path, write_level(level.blueprint()));
        context.notices.post(fmt::format("Kept in My levels as {}.", path_to_utf8(path.filename())));
        return Next{};
    });
}

}  // namespace inkhop
