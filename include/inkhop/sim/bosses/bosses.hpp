// The one way to step a fight, and to ask about one.

#pragma once

#include <optional>

#include "inkhop/core/function_ref.hpp"
#include "inkhop/sim/level_state.hpp"
#include "inkhop/sim/stage.hpp"

namespace inkhop {

/// A hit holds the hero and the boss still for this long.
inline constexpr int hit_pause_ticks = 12;
/// After its last hit it shudders for this long, and then collapses.
inline constexpr int collapse_tick = 130;

/// A piece of a boss or of its attack, in its Arena's units.
struct BossPart {
    enum class Kind : std::uint8_t {
        // Boxes, from one corner to the other.
        body,
        hatching,
        blank,  ///< cannot rub out ink, and so spares a hero who is riding a line
        // All within `radius` of the line between two points.
        limb,
        needle,
        lead,
        shot,
        disc,
        pencil_line,
    };
    enum class Threat : std::uint8_t { none, foretold, deadly };

    Kind kind;
    Threat threat;
    Vec2i from;
    Vec2i to;
    int radius = 0;

    bool is_box() const { return kind <= Kind::blank; }
    Boxi box() const { return Boxi::at(from, {}).joined_with(Boxi::at(to, {})); }
    bool touches(const Boxi& other) const;
};
using BossPartVisitor = FunctionRef<void(const BossPart&)>;

/// How a boss holds itself, in its Arena's units and in degrees.
struct BossPose {
    Vec2i at;
    Vec2i weak_spot;
    int weak_radius = 0;
    int lean = 0;  ///< forward
    int gape = 0;
    bool upside_down = false;
};

/// What the hero has just done that a fight cannot see in his state.
struct HeroMove {
    Boxi before;
    bool stroked = false;
    bool went_through_hole = false;
};

/// Wakes the boss whose arena he is in, gives the fight a tick and lets the two meet. True if that hurts him.
bool step_fight(const Stage& stage, LevelState& state, const HeroMove& move, Events& events);

inline bool is_paused_by_hit(const Fight& fight) {
    return (fight.act == Act::hurt || fight.act == Act::falling) && fight.ticks < hit_pause_ticks;
}
/// It has had its hits, and has finished falling.
bool is_beaten(const LevelState& state, Boss boss);
/// Until then the level cannot be won.
bool are_bosses_beaten(const Stage& stage, const LevelState& state);
/// Null unless a fight is on.
const Arena* arena_of_fight(const Stage& stage, const LevelState& state);

/// The fight that is on if it is with that arena's boss, or else that boss asleep or gone.
Fight fight_in(const Stage& stage, const LevelState& state, const Arena& arena);
/// Visits its parts as well. Wherever one is deadly, another has been foretold for at least 20 ticks.
BossPose shape_of(const Arena& arena, const Fight& fight, int hits, BossPartVisitor visitor);
/// How long the act that it is in lasts.
int act_ticks(const Fight& fight, int hits);
EnumSet<Feat> feats_needed(Boss boss, int hits);

/// Where an attack leaves him safe, when a step or a jump is not enough.
struct Refuge {
    enum class Kind : std::uint8_t { none, overhead, perch, line };

    Kind kind = Kind::none;
    int height = 0;            ///< the least, in the Arena's units
    std::optional<Feat> by{};  ///< the move to suggest
};

/// What is coming, for whoever plans ahead.
struct FightOutlook {
    int beats_left = 0;  ///< before the opening
    int ticks_left = 0;  ///< likewise, roughly; or until it has fallen
    Refuge refuge{};
    int ticks_to_refuge = 0;
    std::optional<BossPose> opening{};  ///< once it is on its way there
};
FightOutlook outlook_of(const Arena& arena, const Fight& fight, int hits, const Boxi& hero);

}  // namespace inkhop
