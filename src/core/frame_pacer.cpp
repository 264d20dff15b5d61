#include "inkhop/core/frame_pacer.hpp"

#include <algorithm>
#include <cmath>

#include "inkhop/core/input.hpp"

namespace inkhop {
namespace {

/// Displays that call themselves 59, 60 or 61 Hz run the game in step with them.
constexpr double lock_range_hertz = 1.01;
constexpr double slowest_refresh_hertz = 20;
/// A frame this many refreshes early or late still counts as one. Over a half, so that the count cannot flutter.
constexpr double jitter_refreshes = 0.6;
/// Forgetting a little lag each frame absorbs the gap between a display's stated rate and its true one.
constexpr double lag_kept_per_frame = 0.98;
/// A frame that ends this near its deadline was held by vsync, and sleeping as well could miss the next refresh.
constexpr double vsync_slack_refreshes = 0.125;
constexpr double rounding_error_ticks = 1e-6;

}  // namespace

FramePlan FramePacer::begin_frame(Seconds now) {
    const Seconds elapsed = now - frame_start_.value_or(now);
    const bool continuous = frame_start_ && elapsed >= Seconds::zero() && elapsed <= longest_frame;
    frame_start_ = now;
    if (!continuous) lag_ = {};

    const double refreshes = continuous ? take_refreshes(elapsed) : 1;
    ticks_ahead_ -= std::min<double>(refreshes * speed_ * ticks_per_second / refresh_rate_, most_ticks_per_frame);
    const int ticks = static_cast<int>(std::ceil(-ticks_ahead_ - rounding_error_ticks));
    ticks_ahead_ = std::max(ticks_ahead_ + ticks, 0.0);
    return {ticks, static_cast<float>(1 - ticks_ahead_)};
}

double FramePacer::take_refreshes(Seconds elapsed) {
    const double due = (lag_ + elapsed) / refresh_period();
    const double refreshes = std::abs(due - 1) < jitter_refreshes ? 1 : std::max(std::round(due), 0.0);
    lag_ = (due - refreshes) * lag_kept_per_frame * refresh_period();
    return refreshes;
}

Seconds FramePacer::time_to_sleep(Seconds now) const {
    if (!frame_start_ || now < *frame_start_) return {};
    const Seconds remaining = *frame_start_ + refresh_period() - lag_ - now;
    return remaining > vsync_slack_refreshes * refresh_period() ? remaining : Seconds{};
}

void FramePacer::set_refresh_rate(double hertz) {
    if (std::abs(hertz - ticks_per_second) < lock_range_hertz || hertz < slowest_refresh_hertz)
        hertz = ticks_per_second;
    if (hertz != refresh_rate_) ticks_ahead_ = 0;
    refresh_rate_ = hertz;
}

void FramePacer::set_speed(double speed) {
    speed = std::clamp(speed, slowest_speed, 1.0);
    if (speed != speed_) ticks_ahead_ = 0;
    speed_ = speed;
}

void FramePacer::reset() {
    frame_start_.reset();
    ticks_ahead_ = 0;
}

}  // namespace inkhop
