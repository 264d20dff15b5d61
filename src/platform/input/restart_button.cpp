#include "inkhop/platform/input/restart_button.hpp"

#include <algorithm>
#include <utility>

namespace inkhop {
namespace {

/// A stalled frame must not turn a tap into a hold.
constexpr Seconds longest_counted_frame{0.1};

}  // namespace

void RestartButton::press(const InputSource& source) {
    if (held_) return;
    held_ = source;
    held_for_ = {};
}

void RestartButton::release(const InputSource& source) {
    if (held_ != source) return;
    held_.reset();
    if (!asked_) asked_ = Action::retry;
}

void RestartButton::advance(Seconds elapsed) {
    if (!held_) return;
    held_for_ += std::min(elapsed, longest_counted_frame);
    if (held_for_ < hold_time) return;
    held_.reset();
    asked_ = Action::restart;
}

std::optional<Action> RestartButton::take() {
    return std::exchange(asked_, std::nullopt);
}

std::optional<float> RestartButton::progress() const {
    if (!held_) return std::nullopt;
    return static_cast<float>(held_for_ / hold_time);
}

}  // namespace inkhop
