#pragma once

#include "inkhop/sim/level.hpp"

namespace inkhop {

/// The part of a level that is on screen. World positions are the level's pixels, as `to_pixels` gives them.
struct Camera {
    static constexpr int rows_shown = 15;

    Vec2f centre;    ///< the world position in the middle of the screen
    float zoom = 1;  ///< screen units to a world pixel
    Vec2f screen;    ///< Canvas::size

    /// The zoom at which that rule set is played.
    static float playing_zoom(const Rules& rules);
    /// Shows all of `area`, as large as fits.
    static Camera fitting(const Boxf& area, Vec2f screen_size);

    Vec2f to_screen(Vec2f world) const { return (world - centre) * zoom + screen / 2; }
    Vec2f to_world(Vec2f point) const { return (point - screen / 2) / zoom + centre; }
    Boxf to_screen(const Boxf& world) const { return Boxf::at(to_screen(world.corner()), world.size() * zoom); }
    Boxf visible() const { return Boxf::at(to_world({}), screen / zoom); }
};

/// The middle of the bottom of the hero's box, in world pixels.
Vec2f hero_feet(const Level& level);

/// Whether the map's last row is open in any of those columns.
bool has_pit(const TileMap& map, int first_column = 0, int last_column = TileMap::max_width);

/// Keeps the hero in view. It looks ahead of him, and rises only when he lands higher or is about to leave the top.
class CameraRig {
public:
    explicit CameraRig(const Level& level) { cut(level); }

    /// Once a tick.
    void follow(const Level& level);
    /// Goes straight to the hero, with nothing shown in between.
    void cut(const Level& level);
    /// Ends the move that the last tick began, so that every `alpha` shows the same.
    void settle() { previous_ = focus_; }

    /// `alpha` of the way from the last tick but one to the last. It stays inside the level, and centres a small one.
    Camera camera(const Level& level, Vec2f screen, float alpha) const;

private:
    float wanted_height(const Level& level) const;

    Vec2f focus_;
    Vec2f previous_;
    float below_ = 0;  ///< how much it may show of the desk under a level with pits
    float hero_x_ = 0;
    float lead_ = 0;   ///< how far ahead of the hero to look
    float floor_ = 0;  ///< the height that he is taken to be standing at
};

}  // namespace inkhop
