#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "inkhop/core/vec2.hpp"

namespace inkhop {

enum class EventKind : std::uint8_t {
    jumped,
    air_jumped,
    landed,
    bumped_head,
    dropped_through,
    grabbed_ladder,
    sprang,
    stomped,
    cloud_touched,
    took_star,
    took_big_star,
    took_key,
    took_bottle,
    opened_door,
    door_locked,
    reached_checkpoint,
    died,
    respawned,
    restarted,
    won,
    stroked,
    stroke_back,
    soaked_in,
    burst_out,
    clung,
    kicked_off,
    tore_tissue,
    flipped_switch,
    went_through_hole,
    struck_enemy,
    enemy_alerted,
    charger_rushed,
    hopper_hopped,
    enemy_thudded,
    rubbed_line,
    boss_woke,
    boss_warned,
    boss_attacked,
    boss_crashed,
    boss_opened,
    boss_shrugged,
    boss_hit,
    boss_beaten,
    exit_opened,
};

struct LevelEvent {
    EventKind kind;
    Vec2i at;         ///< the centre of the thing concerned, or else the hero's feet
    float speed = 0;  ///< of a landing, in pixels a second
};

/// What happened in one tick, for sound and particles. The state never depends on it, so a flood is cut short.
class Events {
public:
    void add(EventKind kind, Vec2i at, float speed = 0) {
        // The last place is kept for the news that ends a life or a level.
        const bool ending = kind == EventKind::died || kind == EventKind::won || kind == EventKind::respawned;
        if (count_ + (ending ? 0 : 1) < events_.size()) events_[count_++] = {kind, at, speed};
    }

    const LevelEvent* begin() const { return events_.data(); }
    const LevelEvent* end() const { return events_.data() + count_; }
    bool has(EventKind kind) const {
        return std::any_of(begin(), end(), [kind](const LevelEvent& event) { return event.kind == kind; });
    }

private:
    std::array<LevelEvent, 8> events_{};
    std::size_t count_ = 0;
};

}  // namespace inkhop
