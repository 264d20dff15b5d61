#pragma once

#include "inkhop/view/drawing/canvas.hpp"
#include "inkhop/view/drawing/motion.hpp"
#include "inkhop/view/world/camera.hpp"

namespace inkhop {

/// How the hero looks. LevelView has one; make another from a second Level for a ghost.
class HeroView {
public:
    static constexpr float ghost_opacity = 0.58F;

    explicit HeroView(const Level& level);

    /// Once a tick, after the level's step.
    void advance(const Level& level, const Events& events, Motion motion = Motion::full);
    void draw(Canvas& canvas, const Camera& camera, const Level& level, float alpha, float opacity = 1) const;

    /// The middle of the bottom of his box, in world pixels.
    Vec2f feet(float alpha) const { return lerp(previous_feet_, feet_, alpha); }
    /// The drawing that shows him now.
    ArtFrame frame() const;
    /// Whether the last tick put him somewhere else, rather than moved him.
    bool teleported() const { return teleported_; }

private:
    void animate(const Level& level);
    void squash(const Events& events);

    Art animation_ = Art::hero_idle;
    int animation_ticks_ = 0;
    float stride_ = 0;  ///< frames of running or climbing, which go by distance so that his feet do not slip
    Vec2f feet_;
    Vec2f previous_feet_;
    Vec2f lag_;  ///< of the picture behind a jump in his place
    int tick_ = 0;
    bool teleported_ = false;
    float stretch_ = 0;  ///< a spring: above 0 he is taller and thinner
    float previous_stretch_ = 0;
    float stretch_speed_ = 0;
};

}  // namespace inkhop
