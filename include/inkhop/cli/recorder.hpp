#pragma once

#include <exception>

#include "inkhop/cli/commands.hpp"
#include "inkhop/scenes/attempt.hpp"
#include "inkhop/shell/notices.hpp"
#include "inkhop/sim/replay.hpp"

namespace inkhop {

/// Reports each run that ends, and writes it to where `--record` says.
class Recorder {
public:
    /// Refuses at once a path that could not take the run, rather than after it has been played.
    explicit Recorder(const PlayCommand& command);

    void take(const Attempt& attempt, Notices& notices);
    /// Throws if the last run could not be written.
    void finish() const;

private:
    void write(const Attempt& attempt, Notices& notices);

    std::optional<std::filesystem::path> path_;
    bool has_win_ = false;
    std::optional<Replay> held_back_;  ///< a stream cannot be written over, so it gets only the last
    std::exception_ptr failure_;
};

}  // namespace inkhop
