#pragma once

#include <array>
#include <span>

#include "inkhop/core/random.hpp"
#include "inkhop/view/drawing/canvas.hpp"
#include "inkhop/view/drawing/motion.hpp"
#include "inkhop/view/world/camera.hpp"

namespace inkhop {

/// Particles thrown out together. Lengths are units, and times are ticks.
struct Burst {
    Art art;
    int count = 1;
    Colour tint{};
    float scale = 1;
    float growth = 0;  ///< of the scale, over its whole life
    int life_ticks = 20;
    float speed = 0;
    float heading = -90;  ///< degrees clockwise from the right
    float spread = 180;   ///< degrees to either side
    float gravity = 0;
    float drag = 1;  ///< the share of its speed that it keeps each tick
    float spin = 0;  ///< frames a tick, at most
    bool bounces = false;
};

struct Particle {
    const Burst* burst = nullptr;
    Vec2f position;  ///< world pixels
    Vec2f previous;
    Vec2f velocity;
    float scale = 1;
    float spin = 0;
    int age_ticks = 0;
    int life_ticks = 0;
    bool bounced = false;  ///< hard, off a floor, on the last tick
};

/// Dust, sparks and ink. There is a fixed number of them, with a random sequence of their own.
class Particles {
public:
    /// Once a tick: moves those there are, and adds those that the events call for.
    void advance(const Level& level, const Events& events, Motion motion);
    void clear() { count_ = 0; }
    void draw(Canvas& canvas, const Camera& camera, const Level& level, float alpha) const;

    std::span<const Particle> all() const { return std::span(particles_).first(count_); }

private:
    void react(const LevelEvent& event, const Level& level);
    void kick_up_dust(const Level& level);
    void emit(const Burst& burst, Vec2f position, const Level& level);

    std::array<Particle, 256> particles_{};
    std::size_t count_ = 0;
    Random random_{1};
    Motion motion_ = Motion::full;
};

}  // namespace inkhop
