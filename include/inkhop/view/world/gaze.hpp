#pragma once

#include "inkhop/view/world/camera.hpp"

namespace inkhop {

/// Holding down or up while standing still moves the view that way.
class Gaze {
public:
    /// A shorter press is the start of a drop or a climb.
    static constexpr int delay_ticks = 18;

    /// Once a tick.
    void advance(const Level& level, const Events& events, Vertical held);
    /// It shows no more of the level's outside than `camera` does.
    Camera turn(Camera camera, const Level& level, float alpha) const;

private:
    Vertical held_ = Vertical::none;
    int held_ticks_ = 0;
    bool spent_ = false;  ///< on a ladder, a line or a drop, until it is let go
    float share_ = 0;     ///< from -1, right up, to 1
    float previous_share_ = 0;
    float feet_ = 0;  ///< the height that he looks from
};

}  // namespace inkhop
