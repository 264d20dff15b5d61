#pragma once

#include <vector>

#include "inkhop/view/world/hero_view.hpp"

namespace inkhop {

/// An earlier run, played in a copy of the level beside the present one.
class Ghost {
public:
    Ghost(Level level, std::vector<Input> inputs);

    /// Goes to that tick of its run, forward or back.
    void keep_up_with(int tick, Motion motion);
    void draw(Canvas& canvas, const Camera& camera, float alpha) const;

    const Level& level() const { return level_; }

private:
    Level level_;
    std::vector<Input> inputs_;
    HeroView view_;
    int tick_ = 0;
};

}  // namespace inkhop
