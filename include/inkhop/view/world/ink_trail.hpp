#pragma once

#include <array>
#include <vector>

#include "inkhop/sim/level.hpp"
#include "inkhop/view/drawing/canvas.hpp"
#include "inkhop/view/drawing/motion.hpp"
#include "inkhop/view/world/camera.hpp"

namespace inkhop {

/// Draws the pen lines and the wet line, and remembers where a bead has inked the pencil over.
class InkTrail {
public:
    /// Once a tick, after the level's step.
    void advance(const Level& level);
    void forget();

    void draw_lines(Canvas& canvas, const Camera& camera, const Level& level, float alpha) const;
    void draw_wet_line(Canvas& canvas, const Camera& camera, const Level& level, float alpha) const;

private:
    static constexpr std::size_t wet_ticks = 22;

    void ink_over(const Level& level, Cell cell, Vec2i way);
    void draw_wake(Canvas& canvas, const Camera& camera, const Level& level, float alpha) const;

    std::vector<std::uint8_t> inked_;  ///< by cell, a bit for each of `eight_ways`; empty until a line is ridden
    std::optional<Bead> last_bead_;
    std::array<std::optional<Vec2f>, wet_ticks> wake_{};  ///< where the bead was on the last ticks, the latest first
    WetLine wet_line_;
    WetLine previous_wet_line_;
    int wet_line_age_ = 0;
};

}  // namespace inkhop
