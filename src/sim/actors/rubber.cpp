// A small eraser that flies at his wet stroke and rubs it out. It does him no other harm.

#include <cmath>

#include "actors/actor_kind.hpp"

namespace inkhop {
namespace {
namespace rubber {

constexpr int sight_tiles = 8;
constexpr int warning_ticks = 20;
constexpr Fixed dive_step = per_tick(660);
constexpr Fixed rub_step = per_tick(480);
constexpr Fixed homing_step = per_tick(180);

/// Straight there, through anything. True once it has arrived.
bool fly_to(Actor& actor, Vec2i target, Fixed most) {
    const Vec2f gap = (target - actor.box.centre()).as<float>();
    const float distance = std::sqrt(gap.x * gap.x + gap.y * gap.y);
    const bool arrives = distance <= static_cast<float>(most);
    actor.box = actor.box.moved(arrives ? target - actor.box.centre()
                                        : (gap * (static_cast<float>(most) / distance)).as<int>());
    if (gap.x != 0) actor.facing = gap.x < 0 ? Facing::left : Facing::right;
    return arrives;
}

void step(Actor& actor, const ActorTick& tick) {
    const WetLine& line = tick.wet_line;
    const Boxi sight = tick.member.first.box.grown(sight_tiles * tick.grid.tile.x, sight_tiles * tick.grid.tile.y);
    const bool sees_line = line.ticks_left > 0 && line.box().overlaps(sight);
    if (actor.activity == Activity::warning) {
        if (runs_out(actor)) begin(actor, Activity::attacking);
    } else if (!sees_line) {
        begin(actor, Activity::idle);
        fly_to(actor, tick.member.first.box.centre(), homing_step);
    } else if (actor.activity == Activity::idle) {
        warn(actor, tick, warning_ticks);
    } else if (fly_to(actor, {line.tail, line.y + actor.box.height() / 2}, dive_step)) {
        // From the tail, so that he sees it coming along the line toward his feet.
        if (actor.activity == Activity::attacking) tick.events.add(EventKind::rubbed_line, actor.box.centre());
        begin(actor, Activity::recovering);
        tick.player.rub_wet_line(rub_step);
    } else {
        begin(actor, Activity::attacking);
    }
}

}  // namespace rubber
}  // namespace

const ActorKind rubber_kind = {Tile::rubber, MoverKind::rubber, {34, 24}, Perch::floating, rubber::step};

}  // namespace inkhop
