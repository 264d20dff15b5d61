#pragma once

#include <array>
#include <cstdint>

#include "inkhop/core/enums.hpp"
#include "inkhop/sim/movers/mover.hpp"

namespace inkhop {

enum class Boss : std::uint8_t { sharpener, compass, stapler, eraser };
inline constexpr int boss_count = 4;
inline constexpr int hits_to_beat = 3;

/// What the hero may have to have done for his touch to be a hit.
enum class Feat : std::uint8_t { stroke, ride, kick, hole };

/// Only `attacking` can kill, with a tide that an attack has left, and only `open` can be hit.
enum class Act : std::uint8_t { asleep, waking, warning, attacking, tiring, open, hurt, falling, gone };

/// All that changes about the boss that is awake. Its places are in its Arena's units.
struct Fight {
    Boss boss = Boss::sharpener;
    Act act = Act::asleep;
    std::uint8_t beat = 0;  ///< of its phase's pattern
    Facing facing = Facing::left;
    EnumSet<Feat> feats;
    int ticks = 0;         ///< of this act so far
    int attack_ticks = 0;  ///< how long this beat's attack, or its opening, lasts
    Vec2i from;            ///< where it was as the beat began
    Vec2i ready;           ///< where its warning takes it
    Vec2i to;              ///< where its attack takes it
    Vec2i mark;            ///< where the hero was as the beat began, or where it was hit

    bool is_on() const { return act != Act::asleep; }

    friend bool operator==(const Fight&, const Fight&) = default;
};

/// The hits that each boss has taken.
class BossHits {
public:
    int operator[](Boss boss) const { return counts_[static_cast<std::size_t>(boss)]; }
    void set(Boss boss, int hits) { counts_[static_cast<std::size_t>(boss)] = static_cast<std::uint8_t>(hits); }

    friend bool operator==(const BossHits&, const BossHits&) = default;

private:
    std::array<std::uint8_t, boss_count> counts_{};
};

}  // namespace inkhop
