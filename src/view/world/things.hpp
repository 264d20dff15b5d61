#pragma once

#include <optional>

#include "drawing/brush.hpp"
#include "inkhop/view/drawing/motion.hpp"

namespace inkhop {

/// Each worth of gem has its own colour.
int gem_frame(const TileInfo& gem);

/// When a frame is, for all that is animated.
struct FrameTime {
    float ticks = 0;       ///< on the view's own clock
    float patrol_lag = 0;  ///< how much of their last step the movers have yet to be shown making
    Motion motion = Motion::full;
    std::optional<Cell> spring{};  ///< the one last jumped on
    float spring_ticks = 0;        ///< since then
};

/// Draws everything in one frame that is neither ground nor the hero.
class ThingPainter {
public:
    ThingPainter(Canvas& canvas, const Projection& projection, const Level& level, const FrameTime& time);

    void draw() const;
    /// The start and the stops, which play does not show.
    void draw_marks() const;

private:
    CellRange cells_in_view() const;
    Joins joins_with_same(Cell cell) const;
    Vec2f floor_of(Cell cell) const;
    int frame_every(int ticks) const { return static_cast<int>(time_.ticks) / ticks; }

    void draw_structure(Cell cell) const;
    void draw_fixture(Cell cell) const;
    void draw_platform(Cell cell) const;
    void draw_cloud(Cell cell) const;
    void draw_ladder(Cell cell) const;
    void draw_door(Cell cell) const;
    void draw_spikes(Cell cell) const;
    void draw_spring(Cell cell) const;
    void draw_floating(ArtFrame art, Cell cell, float opacity = 1) const;

    // movers.cpp
    void draw_movers() const;
    void draw_mover(const Mover& mover) const;
    void draw_lift(const Boxf& box) const;
    void draw_cannon(Cell cell) const;

    Canvas& canvas_;
    const Projection& projection_;
    const Level& level_;
    const FrameTime& time_;
    Brush brush_;
};

}  // namespace inkhop
