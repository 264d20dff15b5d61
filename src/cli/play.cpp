#include <fmt/core.h>

#include <cstdio>
#include <exception>

#include "inkhop/cli/loading.hpp"
#include "inkhop/cli/window.hpp"
#include "inkhop/core/path.hpp"
#include "inkhop/formats/replay_text.hpp"
#include "inkhop/scenes/play_scene.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/scenes/watch_scene.hpp"
#include "inkhop/store/write_file.hpp"

namespace inkhop {
namespace {

/// Reports each run that ends, and writes it to the file that --record names.
class Recorder {
public:
    /// Refuses at once a path that could not take the run, rather than after it has been played.
    explicit Recorder(const PlayCommand& command) : path_(command.record) {
        if (!path_) return;
        std::error_code missing;
        const auto refuse = [&](std::string_view cause) {
            throw std::runtime_error(fmt::format("cannot record to {}: {}", path_to_utf8(*path_), cause));
        };
        if (is_directory(*path_, missing)) refuse("it is a folder");
        if (!is_directory(absolute(*path_).parent_path(), missing)) refuse("its folder does not exist");
        if (equivalent(*path_, command.level.path, missing)) refuse("it is the level itself");
    }

    void take(const Attempt& attempt, Notices& notices) {
        const Level& level = attempt.level();
        if (has_win_ && !level.won()) return;  // a later try that was given up does not replace a win
        has_win_ = level.won();
        if (path_) write(attempt, notices);
        if (path_ || level.won()) print_run_summary(level, level.state().tick);
        std::fflush(stdout);
    }

    void rethrow_failure() const {
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    void write(const Attempt& attempt, Notices& notices) {
        try {
            write_file(*path_, write_replay(make_replay(attempt.level(), attempt.inputs())));
            failure_ = nullptr;
        } catch (const std::runtime_error& error) {
            notices.post(error.what());
            failure_ = std::current_exception();
        }
        if (!attempt.is_replayable())
            fmt::print(stderr, "inkhop: the level changed during the run, so its recording may play out differently\n");
    }

    std::optional<std::filesystem::path> path_;
    bool has_win_ = false;
    std::exception_ptr failure_;
};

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
            context, PlayRequest{*level, progress_key(context.campaign, command.level), file,
                                 command.record ? StartAt::beginning : StartAt::last_checkpoint,
                                 [&](const Attempt& attempt) { recorder.take(attempt, context.notices); }});
    });
    recorder.rethrow_failure();
    return ExitStatus::success;
}

}  // namespace inkhop
