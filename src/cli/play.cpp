#include <fmt/core.h>

#include "inkhop/cli/loading.hpp"
#include "inkhop/cli/recorder.hpp"
#include "inkhop/cli/window.hpp"
#include "inkhop/scenes/play_scene.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/scenes/watch_scene.hpp"

namespace inkhop {
namespace {

/// Under other rules it is another game, which must not touch the level's own progress.
LevelKey progress_key(const Campaign& campaign, const LevelArgument& level) {
    if (!level.rules) return campaign.key_of(level.path);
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

}  // namespace

ExitStatus execute(const PlayCommand& command) {
    if (command.level.path.empty()) {
        run_in_window(command.window, &title_screen);
        return ExitStatus::success;
    }
    const LevelFile file{FileWatcher(command.level.path), command.level.rules};
    const std::optional<Level> level = load_level(command.level).level;
    if (!level) return ExitStatus::bad_content;
    if (command.replay) return watch_replay(command, *level);

    Recorder recorder(command);
    run_in_window(command.window, [&](Context& context) -> std::unique_ptr<Scene> {
        return std::make_unique<PlayScene>(
            context,
            PlayRequest{*level, progress_key(context.campaign, command.level), file,
                        command.record ? StartAt::beginning : StartAt::last_checkpoint,
                        [&](const Attempt& attempt) { recorder.take(attempt, context.notices); }, CheckFrom::opening});
    });
    recorder.finish();
    return ExitStatus::success;
}

}  // namespace inkhop
