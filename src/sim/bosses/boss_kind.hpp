#pragma once

#include <algorithm>
#include <cstdlib>
#include <span>

#include "inkhop/sim/bosses/bosses.hpp"

namespace inkhop {

/// A warning and the attack that follows it. The last of a pattern is the opening instead: it tires, and can be hit.
struct Beat {
    std::uint8_t move;  ///< one of the boss's own
    int warning_ticks;
    int ticks;  ///< the usual length of the attack, which `aim` may change
    Refuge refuge{};
    int tide = 0;  ///< the height to which the floor kills. It rises in the first beat that has it
};

struct BossKind;

/// One tick of a fight, as a boss's own code sees it. Lengths are in the Arena's units.
struct Moment {
    const BossKind& kind;
    const Arena& arena;
    const Fight& fight;
    int hits;

    std::span<const Beat> pattern() const;
    const Beat& beat() const { return pattern()[fight.beat]; }
    bool is_in_pattern() const { return fight.act >= Act::warning && fight.act <= Act::open; }
    bool warns() const { return fight.act == Act::warning; }
    bool attacks() const { return fight.act == Act::attacking; }
    int way() const { return static_cast<int>(fight.facing); }
    /// Since the attack began; negative in its warning.
    int attack_clock() const { return fight.ticks - (attacks() ? 0 : beat().warning_ticks); }
    /// For what is shown in the warning and kills in the attack.
    BossPart::Threat threat() const { return attacks() ? BossPart::Threat::deadly : BossPart::Threat::foretold; }
    /// For what is always there and kills in the attack.
    BossPart::Threat touch() const { return attacks() ? BossPart::Threat::deadly : BossPart::Threat::none; }

    /// How far from the middle a thing may be that keeps `margin` from the walls.
    int wall(int margin) const { return std::max(arena.half_width() - margin, 0); }
    int within_walls(int x, int margin) const { return std::clamp(x, -wall(margin), wall(margin)); }
    /// The y of that height, or of `margin` below the ceiling if that is lower.
    int up(int height, int margin) const { return -std::max(std::min(height, arena.height() - margin), 0); }
    /// Where the boss is if it goes straight from each of the fight's places to the next.
    Vec2i place() const;
};

struct BossKind {
    Tile tile;
    std::array<std::span<const Beat>, hits_to_beat> patterns;
    std::array<EnumSet<Feat>, hits_to_beat> needs;
    int rest_height;  ///< of its origin
    /// Chooses the places of a beat that is beginning. It has been turned to the hero, and they are all where it is.
    void (*aim)(Fight&, const Moment&);
    BossPose (*shape)(const Moment&, BossPartVisitor);
    BossPart::Kind tide = BossPart::Kind::hatching;
};

// Each is defined in the file of its name.
extern const BossKind sharpener_kind, compass_kind, stapler_kind, eraser_kind;
inline constexpr std::array boss_kinds = {&sharpener_kind, &compass_kind, &stapler_kind, &eraser_kind};

inline const BossKind& kind_of(Boss boss) {
    return *boss_kinds[static_cast<std::size_t>(boss)];
}

// What the kinds share, in attacks.cpp.

/// `done` out of `whole` of the way, and no further than the ends.
int part_way(int from, int to, int done, int whole);
Vec2i part_way(Vec2i from, Vec2i to, int done, int whole);
/// A point that far off, at an angle from straight down that turns toward `way`.
Vec2i swung(int degrees, int length, int way);
/// A point that far off along `direction`; straight down if there is none.
Vec2i stretched(Vec2i direction, int length);
/// 1 or -1; `otherwise` at the very middle.
inline int side_of(int x, int otherwise) {
    return x == 0 ? otherwise : sign_of(x);
}
inline void face(Fight& fight, int way) {
    fight.facing = static_cast<Facing>(way);
}
/// Stays there through the warning and the attack.
inline void settle_at(Fight& fight, Vec2i place) {
    fight.ready = fight.to = place;
}
/// The pair whose higher hole is furthest toward `way`, or a stand-in for an arena with none.
Arena::HolePair holes_toward(const Moment& now, int way);

/// Goes to `margin` from the wall that is further from the hero, and faces him.
void retreat(Fight& fight, const Moment& now, int margin);
/// Foretells a `body`, which is about its origin, where it will stay through the attack.
void foretell_stand(const Moment& now, const Boxi& body, BossPartVisitor visitor);

/// Backs off for a run-up, and goes at `speed` a tick to `margin` from the wall that it faces.
void aim_rush(Fight& fight, const Moment& now, int y, int margin, int speed);
/// Shows all that a rush has still to pass through.
void foretell_rush(const Moment& now, const Boxi& body, BossPartVisitor visitor);

/// A leap that comes over the place where he stood, and then drops on it.
struct Leap {
    int top;
    Boxi body;

    void aim(Fight& fight, const Moment& now) const;
    Vec2i place(const Moment& now) const;
    /// It kills only as it drops.
    static BossPart::Threat touch(const Moment& now);
    void foretell(const Moment& now, BossPartVisitor visitor) const;
};

/// Shots that skim the floor from `muzzle` to a wall, one after another.
struct Volley {
    static constexpr int gap_ticks = 52;

    Vec2i muzzle;
    int way;
    int count = 1;
    int delay_ticks = 0;  ///< after the attack begins
    int speed = 8;

    int ticks(const Moment& now) const;
    void visit(const Moment& now, BossPartVisitor visitor) const;
};

/// Shots that fall in columns, of which one is where he stood. Each wave falls between the columns of the last.
int shower_ticks(const Moment& now, int waves);
void visit_shower(const Moment& now, int waves, BossPartVisitor visitor);

/// The height of the beat's tide now.
int tide_height(const Moment& now);
void visit_tide(const Moment& now, BossPartVisitor visitor);

}  // namespace inkhop
