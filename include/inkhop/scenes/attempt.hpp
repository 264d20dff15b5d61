#pragma once

#include <span>
#include <vector>

#include "inkhop/sim/replay.hpp"
#include "inkhop/store/progress.hpp"

namespace inkhop {

/// One run at a level: the level, and the inputs that brought it there since the last restart.
class Attempt {
public:
    explicit Attempt(Level level);

    Events step(Input input);
    /// Takes back the last tick, which marks the run as assisted. False if there is none to take back.
    bool rewind();
    void mark_assisted() { aid_ = Aid::assisted; }
    /// Goes on in another version of the level. If that plays differently, the run no longer counts.
    void swap_level(Level changed);

    const Level& level() const { return level_; }
    const std::vector<Input>& inputs() const { return inputs_; }
    /// Where the run began, or where the level last changed under it. The inputs since then always lead here.
    const LevelState& first_state() const { return snapshots_.front().state; }
    std::span<const Input> inputs_since_first_state() const {
        return std::span(inputs_).subspan(snapshots_.front().inputs);
    }
    Aid aid() const { return aid_; }
    /// Of all its steps, which neither a restart nor a rewind takes back.
    Effort effort() const { return effort_; }
    /// Whether the inputs, played on the level as it is now, lead here.
    bool is_replayable() const { return replayable_; }

private:
    /// A rewind goes to the last of these and plays forward again.
    struct Snapshot {
        std::size_t inputs;
        LevelState state;
    };

    void begin_history();

    Level level_;
    std::vector<Input> inputs_;
    std::vector<Snapshot> snapshots_;
    Aid aid_ = Aid::none;
    Effort effort_;
    bool replayable_ = true;
};

}  // namespace inkhop
