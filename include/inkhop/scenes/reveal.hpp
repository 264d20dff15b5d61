#pragma once

#include <algorithm>

#include "inkhop/view/drawing/motion.hpp"

namespace inkhop {

/// The opening of a level: its whole page is held for a moment, and then the camera swoops down to the hero.
/// It is only a picture. The level waits for the first move beneath it, as it does afterwards.
class Reveal {
public:
    static constexpr int hold_ticks = 84;
    static constexpr int swoop_ticks = 72;

    void advance(Motion motion) {
        if (is_showing() && ++ticks_ >= hold_ticks && motion == Motion::reduced) skip();
    }
    void skip() { ticks_ = hold_ticks + swoop_ticks; }

    bool is_showing() const { return ticks_ < hold_ticks + swoop_ticks; }
    /// For Swoop::share.
    float share(float alpha) const {
        return std::max(static_cast<float>(ticks_ - hold_ticks) + alpha, 0.0F) / swoop_ticks;
    }

private:
    int ticks_ = 0;
};

}  // namespace inkhop
