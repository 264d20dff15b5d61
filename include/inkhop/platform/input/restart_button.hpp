#pragma once

#include <optional>

#include "inkhop/core/actions.hpp"
#include "inkhop/core/seconds.hpp"
#include "inkhop/platform/input/input_source.hpp"

namespace inkhop {

/// Tells a tap of the restart button, which asks for a retry, from a hold, which asks for a restart.
class RestartButton {
public:
    /// Real time, so that it is the same at any game speed.
    static constexpr Seconds hold_time{0.5};

    void press(const InputSource& source);
    void release(const InputSource& source);
    void advance(Seconds elapsed);
    /// What was begun asks for nothing.
    void cancel() { *this = {}; }

    /// Once for each press: retry when it is let go early, or else restart.
    std::optional<Action> take();
    /// The share of `hold_time` that has passed. Nothing unless it is being held.
    std::optional<float> progress() const;

private:
    std::optional<InputSource> held_;
    Seconds held_for_{};
    std::optional<Action> asked_;
};

}  // namespace inkhop
