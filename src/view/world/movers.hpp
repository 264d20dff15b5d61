#pragma once

#include "world/things.hpp"

namespace inkhop {

/// Draws the lifts, enemies and shots of one frame.
class MoverPainter {
public:
    MoverPainter(Canvas& canvas, const Projection& projection, const Level& level, const FrameTime& time)
        : canvas_(canvas),
          projection_(projection),
          level_(level),
          time_(time),
          brush_(canvas, projection.art_scale()) {}

    void draw() const;
    /// Over all of the level that they have rubbed out.
    void draw_chasers(float opacity) const;

private:
    Boxi area_in_view() const { return level_.stage().grid().box_of(projection_.cells(4)); }
    Boxf box_on_screen(const Mover& mover) const;
    void draw_mover(const Mover& mover) const;
    void draw_actor(Art art, const Mover& actor, Vec2f origin, bool mirrored) const;
    void draw_lift(const Boxf& box) const;
    void draw_cannon(Cell cell) const;
    void draw_chaser(const Mover& chaser, float opacity) const;

    Canvas& canvas_;
    const Projection& projection_;
    const Level& level_;
    const FrameTime& time_;
    Brush brush_;
};

}  // namespace inkhop
