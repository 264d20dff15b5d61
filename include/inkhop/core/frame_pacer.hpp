#pragma once

#include <optional>

#include "inkhop/core/seconds.hpp"

namespace inkhop {

struct FramePlan {
    int ticks = 0;    ///< to run before drawing
    float alpha = 1;  ///< where to draw, from the state before the last tick (0) to the state after it (1)
};

/// Turns clock readings into fixed ticks. It reads no clock and never sleeps itself.
///
/// Frames are shown at the display's refreshes whatever the clock says, so time is counted in whole refreshes.
/// That removes jitter, and on a display near 60 Hz gives one tick a frame, drawn as it is with no added delay.
class FramePacer {
public:
    static constexpr double slowest_speed = 0.5;
    static constexpr int most_ticks_per_frame = 6;
    /// A longer gap is a stall, and is not caught up at all.
    static constexpr Seconds longest_frame{0.25};

    /// Call once at the start of each frame.
    FramePlan begin_frame(Seconds now);
    /// How long to sleep after presenting. Zero when vsync has already done the waiting.
    Seconds time_to_sleep(Seconds now) const;

    /// These two may be set every frame.
    void set_refresh_rate(double hertz);
    /// Game time per real time, clamped to slowest_speed..1. Ticks come less often; each is the same as ever.
    void set_speed(double speed);

    /// Forgets the time since the last frame, as after loading or idling.
    void reset();

private:
    Seconds refresh_period() const { return Seconds(1 / refresh_rate_); }
    double take_refreshes(Seconds elapsed);

    double refresh_rate_ = 60;
    double speed_ = 1;
    std::optional<Seconds> frame_start_;
    Seconds lag_{};           ///< real time that has not been counted yet
    double ticks_ahead_ = 0;  ///< how far the simulation is past what is shown
};

}  // namespace inkhop
