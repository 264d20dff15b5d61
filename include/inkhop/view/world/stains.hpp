#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "inkhop/core/function_ref.hpp"
#include "inkhop/view/drawing/canvas.hpp"
#include "inkhop/view/world/particles.hpp"

namespace inkhop {

class Projection;

struct Stain {
    Art art = Art::footprint;
    std::uint8_t frame = 0;
    bool mirrored = false;
    float scale = 1;
    float rotation = 0;
    Vec2f position;                 ///< world pixels
    std::optional<Vec2f> replaced;  ///< where the oldest was, if it had to make room for this one
};

/// The ink that the hero leaves on the page: footprints, splashes, streaks on walls, and a blot for each death. It
/// stays through deaths, restarts and rewinds. Stains of a kind keep their distance, so going over the same ground adds
/// nothing, and past `capacity` the oldest goes.
class Stains {
public:
    static constexpr std::size_t capacity = 4096;

    explicit Stains(const Level& level);

    /// Once a tick, after the level's step. `droplets` are those in the air, of which some have just come down.
    void advance(const Level& level, const Events& events, std::span<const Particle> droplets);
    void draw(Canvas& canvas, const Projection& projection) const;

    std::span<const Stain> all() const { return stains_; }
    /// How many have ever been made.
    std::uint64_t changes() const { return made_; }
    /// Visits boxes of the world that cover all that has changed since `changes` gave `since`.
    void visit_changes(std::uint64_t since, FunctionRef<void(const Boxf&)> visitor) const;

private:
    void react(const LevelEvent& event, const Level& level);
    void mark_floor(Art art, Vec2f point, float scale, const Level& level);
    void mark_wall(Art art, const Level& level);
    void add(Stain stain);

    std::vector<Stain> stains_;  ///< a ring, once it is full
    std::uint64_t made_ = 0;
    float world_per_unit_;
    Boxf page_;
    int tick_;
};

}  // namespace inkhop
