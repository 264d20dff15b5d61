#include "inkhop/cli/recorder.hpp"

#include <fmt/format.h>

#include "inkhop/cli/loading.hpp"
#include "inkhop/cli/output.hpp"
#include "inkhop/core/path.hpp"
#include "inkhop/core/utf8.hpp"
#include "inkhop/formats/replay_text.hpp"
#include "inkhop/store/write_file.hpp"

namespace inkhop {
namespace {

bool wins_from_start(const Replay& replay, const Level& level) {
    Level fresh(level.blueprint());
    play_through(fresh, replay.inputs);
    return fresh.won();
}

/// A win stays where it is. A run of another level, or of another version, may be a win there, so it is kept too.
void write_unfinished_run(const std::filesystem::path& wanted, const Replay& run, const Level& level) {
    std::filesystem::path path = wanted;
    std::optional<Replay> old;
    while ((old = replay_in(path)) && wins_from_start(*old, level)) {
        const std::filesystem::path extension = path.extension();
        path.replace_extension(".unfinished") += extension;
    }
    const auto is_lost_run = [&](const std::filesystem::path& /*path*/) {
        return old && old->level_hash && fits(*old, level);
    };
    write_output(path, write_replay(run), {"a run of this level", is_lost_run});
    if (path == wanted) return;
    fmt::print(stderr, "inkhop: {} holds a win and is left as it is; this run is in {}\n",
               printable(path_to_utf8(wanted)), printable(path_to_utf8(path)));
}

}  // namespace

Recorder::Recorder(const PlayCommand& command) : path_(command.record) {
    if (!path_ || is_stream(*path_)) return;
    std::error_code missing;
    const auto refuse = [&](std::string_view cause) {
        throw std::runtime_error(fmt::format("cannot record to {}: {}", path_to_utf8(*path_), cause));
    };
    if (is_directory(*path_, missing)) refuse("it is a folder");
    if (!is_directory(absolute(*path_).parent_path(), missing)) refuse("its folder does not exist");
    if (equivalent(*path_, command.level.path, missing)) refuse("it is the level itself");
    rehearse_write(*path_);
}

void Recorder::take(const Attempt& attempt, Notices& notices) {
    const Level& level = attempt.level();
    if (has_win_ && !level.won()) return;  // a later try that was given up does not replace a win
    has_win_ = level.won();
    if (path_) write(attempt, notices);
    if (path_ || level.won()) print_run_summary(level, level.state().tick, stream_for_results(path_));
    std::fflush(stdout);
}

void Recorder::finish() const {
    if (held_back_) write_replay_output(*path_, *held_back_);
    if (failure_) std::rethrow_exception(failure_);
}

void Recorder::write(const Attempt& attempt, Notices& notices) {
    try {
        Replay run = make_replay(attempt.level(), attempt.inputs());
        if (is_stream(*path_)) {
            held_back_ = std::move(run);
        } else if (attempt.level().won() && (attempt.is_replayable() || wins_from_start(run, attempt.level()))) {
            write_replay_output(*path_, run);
        } else {
            write_unfinished_run(*path_, run, attempt.level());
        }
        failure_ = nullptr;
    } catch (const std::runtime_error& error) {
        notices.post(error.what());
        failure_ = std::current_exception();
    }
    if (!attempt.is_replayable())
        fmt::print(stderr, "inkhop: the level changed during the run, so its recording may play out differently\n");
}

}  // namespace inkhop
