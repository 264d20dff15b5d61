#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "inkhop/sim/bosses/bosses.hpp"
#include "world/things.hpp"

namespace inkhop {

struct BossLooks {
    std::string_view name;
    Vec2f middle;  ///< of its face, from its origin
    float crown;   ///< how far above that its top is
    Colour chips;
};

/// One boss as it is in one frame, between two ticks, and the way from its arena's units to pixels.
class BossScene {
public:
    struct Part {
        BossPart::Kind kind;
        BossPart::Threat threat;
        Vec2f from;  ///< pixels
        Vec2f to;
        float radius;

        Boxf box() const { return Boxf::at(from, {}).joined_with(Boxf::at(to, {})); }
    };

    BossScene(const Projection& projection, const Level& level, const Arena& room_of_boss, const FrameTime& now);

    Vec2f point(Vec2i units) const { return origin_ + Vec2f{units.x * unit.x, units.y * unit.y}; }
    std::span<const Part> parts() const { return std::span(parts_).first(part_count_); }
    ArtFrame own(Art art, int frame = 0) const { return {art, frame, static_cast<int>(arena.boss)}; }
    const BossLooks& looks() const;
    /// In pixels.
    Vec2f face() const;
    /// From 0 to 1 as it shudders before its collapse.
    float fallen() const;
    /// For what only adorns, and stands still under reduced motion.
    float clock() const { return time.motion == Motion::full ? time.ticks : 0; }

    const Arena& arena;
    const FrameTime& time;
    Fight fight;
    int hits;
    Vec2f unit;   ///< pixels to a unit of the arena
    Boxf room;    ///< pixels
    float ticks;  ///< of its act
    BossPose pose;
    Vec2f at;  ///< its origin, in pixels
    Refuge refuge;
    bool on_dark_paper;

private:
    Vec2f origin_;
    std::array<Part, 96> parts_{};
    std::size_t part_count_ = 0;
};

/// Clips for as long as it lasts, and never beyond the clip that it found, such as a page's.
class InnerClip {
public:
    explicit InnerClip(SpriteBatch& batch) : batch_(batch), outer_(batch.clip()) {}
    ~InnerClip() { lift(); }
    InnerClip(const InnerClip&) = delete;
    InnerClip& operator=(const InnerClip&) = delete;

    /// In pixels.
    void set(const Boxf& area) {
        const Boxi whole = snapped(area).as<int>();
        batch_.set_clip(whole.clipped_to(outer_.value_or(whole)));
    }
    void lift() { batch_.set_clip(outer_); }

private:
    SpriteBatch& batch_;
    std::optional<Boxi> outer_;
};

// In boss_attacks.cpp.
/// True if there is any.
bool draw_boss_blanks(Canvas& canvas, const BossScene& scene);
void draw_boss_warnings(Canvas& canvas, const BossScene& scene);
void draw_boss_shots(Canvas& canvas, const BossScene& scene);

// In boss_figure.cpp.
void draw_boss_figure(Canvas& canvas, const BossScene& scene);

// In boss_downfall.cpp.
/// The rays behind a boss that has had its last hit, and the blots that it leaves on the page.
void draw_boss_blots(Canvas& canvas, const BossScene& scene);
/// The splash of a hit, the bursts of its fall and its tears.
void draw_boss_splashes(Canvas& canvas, const BossScene& scene);

// In boss_marks.cpp.
/// Its name, its weak spot, the move that it asks for, and the hits left.
void draw_boss_marks(Canvas& canvas, const BossScene& scene);

}  // namespace inkhop
