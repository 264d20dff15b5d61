#include "inkhop/scenes/opening.hpp"

#include <fmt/core.h>

#include "inkhop/core/path.hpp"
#include "inkhop/editor/screen/editor_scene.hpp"
#include "inkhop/formats/level_text.hpp"
#include "inkhop/generator/generate.hpp"
#include "inkhop/scenes/play_scene.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/scenes/watch_scene.hpp"
#include "inkhop/store/read_file.hpp"
#include "inkhop/store/write_file.hpp"

namespace inkhop {
namespace {

Next refuse(Context& context, std::string reason) {
    context.notices.post(std::move(reason));
    context.audio.play(Sound::error);
    return {};
}

}  // namespace

std::optional<Level> open_level(Context& context, const std::filesystem::path& path) {
    try {
        LevelReading reading = read_level(read_file(path, max_level_bytes));
        if (const Diagnostic* fault = reading.diagnostics.first_error()) {
            refuse(context, fmt::format("{}, {}", path_to_utf8(path.filename()), fault->with_place()));
        }
        return std::move(reading.level);
    } catch (const std::runtime_error& error) {
        refuse(context, error.what());
        return std::nullopt;
    }
}

Next play_file(Context& context, const std::filesystem::path& path) {
    LevelFile file{FileWatcher(path)};
    std::optional<Level> level = open_level(context, path);
    if (!level) return {};
    return Next::open(std::make_unique<PlayScene>(
        context, PlayRequest{std::move(*level), context.campaign.key_of(path), std::move(file)}));
}

Next play_next_level(Context& context, const LevelKey& key) {
    const LevelEntry* next = context.campaign.after(key);
    return next != nullptr ? play_file(context, next->path()) : Next::open(ending_screen(context));
}

Next play_random_level(Context& context) {
    try {
        Level level(generate_level({.seed = fresh_seed()}));
        // Records are kept for each version of a level, so one key serves for them all.
        return Next::open(std::make_unique<PlayScene>(context, PlayRequest{std::move(level), {"random"}}));
    } catch (const std::runtime_error& error) {
        return refuse(context, error.what());
    }
}

Next watch_best_run(Context& context, Level level, const LevelKey& key) {
    level.restart();
    std::optional<Replay> replay = context.saves.progress().of(key).best_run(level);
    if (!replay) return refuse(context, "There is no best run on the level as it is now.");
    return Next::open(std::make_unique<WatchScene>(context, level, std::move(replay->inputs), Watching::replay));
}

Next edit_file(Context& context, const std::filesystem::path& path) {
    try {
        return Next::open(editor_screen(context, path, ShippedLevels::copied));
    } catch (const std::runtime_error& error) {
        return refuse(context, error.what());
    }
}

Next keep_level(Context& context, const Level& level) {
    try {
        if (!context.data_folder) throw std::runtime_error("There is no folder to keep levels in.");
        const std::filesystem::path folder = my_levels_folder(*context.data_folder);
        make_folder(folder);
        const std::filesystem::path path = free_level_path(folder, "random");
        write_file(path, write_level(level.blueprint()));
        context.notices.post(fmt::format("Kept in My levels as {}.", path_to_utf8(path.filename())));
        return {};
    } catch (const std::runtime_error& error) {
        return refuse(context, error.what());
    }
}

}  // namespace inkhop
