#pragma once

#include <memory>
#include <optional>

#include "inkhop/view/drawing/identity.hpp"
#include "inkhop/view/world/ground_map.hpp"
#include "inkhop/view/world/hero_view.hpp"
#include "inkhop/view/world/ink_trail.hpp"
#include "inkhop/view/world/particles.hpp"
#include "inkhop/view/world/place.hpp"
#include "inkhop/view/world/stains.hpp"

namespace inkhop {

struct FrameTime;
struct StillPainter;

/// Shows a level being played. It only ever reads the level, so nothing here can change a run.
///
/// `alpha` is how far the frame lies between the last tick but one (0) and the last (1). Pass 1 while paused.
class LevelView {
public:
    explicit LevelView(const Level& level, Motion motion = Motion::full);

    void set_motion(Motion motion) { motion_ = motion; }
    /// Less than 1 when a ghost is the one playing.
    void set_hero_opacity(float opacity) { hero_opacity_ = opacity; }
    /// Once a tick, after the level's step or a rewind. Go on calling it after a win, for the celebration.
    void advance(const Level& level, const Events& events);
    /// Takes on a changed version of the level, and leaves the camera where it is.
    void reload(const Level& level);

    /// The one that draw uses, for overlays and ghosts.
    Camera camera(const Level& level, Vec2f screen, float alpha) const;

    /// Covers the whole canvas.
    void draw(Canvas& canvas, const Level& level, float alpha) const;
    /// The same through any camera. As chasers fade, what they have rubbed out comes back.
    void draw(Canvas& canvas, const Camera& through, const Level& level, float alpha, float chaser_opacity = 1) const;
    /// For the editor: with the start and the stops marked, and a plain desk around the map.
    void draw_for_editor(Canvas& canvas, const Camera& through, const Level& level) const;
    /// A bubble over the sign in reach, if there is one. `text` has its button names filled in.
    void draw_sign(Canvas& canvas, const Level& level, std::string_view text, float alpha) const;

    const GroundMap& ground() const { return *ground_map_; }
    const HeroView& hero() const { return hero_; }
    const Particles& particles() const { return particles_; }
    const Stains& stains() const { return stains_; }

private:
    struct LiftedFlap {
        Flaps::Sheet sheet = Flaps::none;
        float share = 0;
    };

    void lift_flaps(const Level& level);
    StillPainter still_painter(Canvas& canvas, const Camera& through, const Level& level, const FrameTime& time) const;
    void draw_lively(Canvas& canvas, const Camera& through, const Level& level, const FrameTime& time,
                     std::optional<float> alpha) const;
    void react(const LevelEvent& event, const Level& level);

    std::shared_ptr<const GroundMap> ground_map_;  ///< another thread may be drawing it
    Stains stains_;
    Identity identity_;  ///< of that ground with those stains
    CameraRig rig_;
    HeroView hero_;
    InkTrail ink_;
    LiftedFlap lifted_;
    Particles particles_;
    Motion motion_;
    float hero_opacity_ = 1;
    int ticks_ = 0;  ///< the animations' clock, which never stops or goes back
    int level_tick_;
    int patrol_tick_;
    bool patrols_moved_ = false;
    float shake_ = 0;  ///< units
    std::optional<Cell> spring_;
    int spring_tick_ = 0;
    std::optional<Cell> sign_;
    int sign_tick_ = 0;
};

/// As the level has it. Empty when no sign is in reach.
std::string_view sign_text_in_reach(const Level& level);

/// A theme's paper and landscape alone, over the whole canvas, `travel` units along.
void draw_backdrop(Canvas& canvas, Theme theme, float travel = 0);
/// The same in any variant. `ticks` moves what drifts.
void draw_backdrop(Canvas& canvas, BackdropChoice choice, float travel = 0, float ticks = 0);

/// A tile's picture, as for a palette. `box` should be square.
void draw_tile_icon(Canvas& canvas, const TileInfo& tile, Theme theme, const Boxf& box,
                    const TileSettings& settings = {});

}  // namespace inkhop
