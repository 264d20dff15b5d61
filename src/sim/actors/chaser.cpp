// The great Eraser. Its box is all that it has rubbed out, and comes on steadily from one side of the page.

#include <algorithm>

#include "actors/actor_kind.hpp"

namespace inkhop {
namespace {
namespace chaser {

constexpr int warning_ticks = 60;
constexpr int head_start_tiles = 9;
/// Beyond every side of the page, for a hero who is thrown above it.
constexpr int overhang_tiles = 1024;

/// By PageSide.
constexpr std::array<Vec2i, 4> ways = {{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// How far along `way` the back of the box is.
Fixed back_of(const Boxi& box, Vec2i way) {
    return std::min(box.left * way.x + box.top * way.y, box.right * way.x + box.bottom * way.y);
}

Fixed front_of(const Boxi& box, Vec2i way) {
    return -back_of(box, -way);
}

void take_place(Actor& actor, const ActorTick& tick, Vec2i way) {
    const Stage& stage = tick.terrain.stage;
    const Fixed tile = tick.grid.tile.x;
    Fixed front = back_of(stage.bounds(), way) - tile;
    if (tick.terrain.state.respawn_cell != stage.start())
        front = std::max(front, back_of(tick.hero, way) - head_start_tiles * tile);
    const Boxi all = stage.bounds().grown(overhang_tiles * tile, overhang_tiles * tile);
    actor.box = all.moved(way * (front - front_of(all, way)));
    actor.facing = way.x < 0 ? Facing::left : Facing::right;
    begin(actor, Activity::warning, warning_ticks);
    tick.events.add(EventKind::enemy_alerted, tick.hero.centre());
}

void step(Actor& actor, const ActorTick& tick) {
    const Vec2i way = ways[static_cast<std::size_t>(tick.member.settings.side())];
    if (actor.activity == Activity::idle) {
        take_place(actor, tick, way);
    } else if (actor.activity == Activity::warning) {
        if (runs_out(actor)) begin(actor, Activity::attacking);
    } else if (front_of(actor.box, way) < front_of(tick.terrain.stage.bounds(), way)) {
        actor.box = actor.box.moved(way * per_tick(static_cast<float>(tick.member.settings.speed)));
    }
}

}  // namespace chaser
}  // namespace

const ActorKind chaser_kind = {Tile::chaser, MoverKind::chaser, {48, 48}, Perch::floating, chaser::step, Sleep::never};

}  // namespace inkhop
