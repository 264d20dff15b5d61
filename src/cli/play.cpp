#include <fmt/format.h>

#include "inkhop/cli/loading.hpp"
#include "inkhop/cli/recorder.hpp"
#include "inkhop/cli/window.hpp"
#include "inkhop/core/path.hpp"
#include "inkhop/scenes/challenges.hpp"
#include "inkhop/scenes/play_scene.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/scenes/watch_scene.hpp"
#include "inkhop/store/packed_notebook.hpp"

namespace inkhop {
namespace {

/// Under other rules it is another game, which must not touch the level's own progress.
LevelKey progress_key(const Shelf& shelf, const LevelArgument& level) {
    if (!level.rules) return shelf.key_of(level.path);
    return {fmt::format("{} under {}", file_key(level.path).text, name_of(*level.rules))};
}

ExitStatus watch_replay(const PlayCommand& command, const Level& level) {
    const std::optional<Replay> replay = load_replay(*command.replay, level);
    if (!replay) return ExitStatus::bad_content;
    run_in_window(command.window, [&](Context& context) -> std::unique_ptr<Scene> {
        return std::make_unique<WatchScene>(context, level, replay->inputs, Watching::replay);
    });
    return ExitStatus::success;
}

/// A folder is played where it is, and a zip from the shelf. What cannot be used is refused before a window opens.
ExitStatus play_notebook(const PlayCommand& command) {
    std::filesystem::path folder = command.level.path;
    if (command.replay || command.record || command.ghost || command.level.rules) {
        throw std::runtime_error(fmt::format(
            "{} is a notebook; --replay, --record, --ghost and --rules are for one level", path_to_utf8(folder)));
    }
    if (!is_directory(folder)) {
        const PackedNotebook packed = read_notebook_zip(folder);
        const auto data_folder = chosen_data_folder(command.window);
        if (!data_folder) throw std::runtime_error("there is no home folder to unpack it in; name one with --data-dir");
        folder = shelve(packed, given_notebooks_folder(*data_folder));
    }
    if (const Notebook notebook(folder, Owner::other); notebook.levels().empty()) {
        throw std::runtime_error(notebook.faults().empty()
                                     ? fmt::format("there are no .txt files in the folder {}", path_to_utf8(folder))
                                     : notebook.faults().back());
    }
    run_in_window(command.window, [&](Context& context) {
        const Notebook::Ptr notebook = context.shelf.notebook_at(folder);
        // "My levels" has no map while all its levels are in notebooks of their own.
        return notebook->levels().empty() ? my_levels_screen(context) : map_screen(context, notebook);
    });
    return ExitStatus::success;
}

}  // namespace

ExitStatus execute(const PlayCommand& command) {
    if (command.level.path.empty()) {
        run_in_window(command.window, &title_screen);
        return ExitStatus::success;
    }
    if (is_notebook_path(command.level.path)) return play_notebook(command);
    const LevelFile file{FileWatcher(command.level.path), command.level.rules};
    const LevelReading reading = load_level(command.level);
    const std::optional<Level>& level = reading.level;
    if (!level) return refuse_level(command.window, command.level, reading.diagnostics);
    if (command.replay) return watch_replay(command, *level);
    const std::optional<Replay> ghost = command.ghost ? load_replay(*command.ghost, *level) : std::nullopt;
    if (command.ghost && !ghost) return ExitStatus::bad_content;

    Recorder recorder(command);
    run_in_window(command.window, [&](Context& context) -> std::unique_ptr<Scene> {
        return std::make_unique<PlayScene>(
            context, PlayRequest{*level, progress_key(context.shelf, command.level), file,
                                 command.record ? StartAt::beginning : StartAt::last_checkpoint,
                                 [&](const Attempt& attempt) { recorder.take(attempt, context.notices); },
                                 command.level.rules ? nullptr : context.shelf.game_notebook_with(command.level.path),
                                 ghost ? rival_of("the ghost", *level, ghost->inputs) : challenger_in(context, reading),
                                 CheckFrom::opening});
    });
    recorder.finish();
    return ExitStatus::success;
}

}  // namespace inkhop
