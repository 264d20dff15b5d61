#pragma once

#include <optional>

#include "drawing/brush.hpp"
#include "inkhop/view/drawing/motion.hpp"
#include "inkhop/view/world/ground_map.hpp"

namespace inkhop {

/// Each worth of gem has its own colour.
int gem_frame(const TileInfo& gem);

/// The drawings of a cannon and its shot point along a row.
inline float cannon_rotation(Tile cannon) {
    return cannon == Tile::cannon_up ? -quarter_turn : (cannon == Tile::cannon_down ? quarter_turn : 0);
}

/// When a frame is, for all that is animated.
struct FrameTime {
    float ticks = 0;       ///< on the view's own clock
    float patrol_lag = 0;  ///< how much of their last step the movers have yet to be shown making
    Motion motion = Motion::full;
    std::optional<Cell> spring{};  ///< the one last jumped on
    float spring_ticks = 0;        ///< since then

    int frame_every(int period_ticks) const { return static_cast<int>(ticks) / period_ticks; }
};

/// Draws the things of one frame that stay in their cells.
class ThingPainter {
public:
    ThingPainter(Canvas& canvas, const Projection& projection, const Level& level, const GroundMap& ground_map,
                 const FrameTime& time);

    /// All but the platforms, which never change and so are drawn with the ground.
    void draw() const;
    void draw_platforms() const;
    /// The start, the stops and the cells of chasers and bosses, which play does not show.
    void draw_marks() const;

private:
    CellRange cells_in_view() const;
    Joins joins_with_same(Cell cell) const;
    int group_colour(Cell cell) const { return static_cast<int>(level_.stage().group_at(cell)); }
    Vec2f floor_of(Cell cell) const;

    void draw_structure(Cell cell) const;
    void draw_fixture(Cell cell) const;
    void draw_platform(Cell cell) const;
    void draw_cloud(Cell cell) const;
    void draw_ladder(Cell cell) const;
    void draw_door(Cell cell) const;
    void draw_tissue(Cell cell) const;
    void draw_block(Cell cell) const;
    void draw_spikes(Cell cell) const;
    void draw_exit(Cell cell) const;
    void draw_spring(Cell cell) const;
    void draw_floating(ArtFrame art, Cell cell, float opacity = 1) const;

    const Projection& projection_;
    const Level& level_;
    const GroundMap& ground_map_;
    const FrameTime& time_;
    Brush brush_;
};

}  // namespace inkhop
