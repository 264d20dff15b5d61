#pragma once

#include "inkhop/core/seconds.hpp"
#include "inkhop/platform/input/events.hpp"
#include "inkhop/view/drawing/canvas.hpp"
#include "inkhop/view/world/camera.hpp"

namespace inkhop {

/// The F3 overlay, with its keys to freeze a level and to step it.
class StepDebugger {
public:
    void handle(const Event& event);
    /// False while the game is frozen. Ask once a tick.
    bool take_turn();

    bool is_frozen() const { return state_ == State::frozen || state_ == State::stepping; }
    /// A frozen game shows its last tick exactly.
    float shown_alpha(float alpha) const { return is_frozen() ? 1 : alpha; }
    void draw(Canvas& canvas, const Camera& camera, const Level& level, Seconds frame_cost) const;
    void draw_hint(Canvas& canvas) const;

private:
    enum class State : std::uint8_t { off, running, frozen, stepping };

    State state_ = State::off;
};

}  // namespace inkhop
