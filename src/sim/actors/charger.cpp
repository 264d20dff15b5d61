// A pencil sharpener. It rushes when it sees him on its level, and is dazed by the wall that stops it.

#include <cstdlib>

#include "actors/actor_kind.hpp"
#include "inkhop/sim/collision/resolver.hpp"

namespace inkhop {
namespace {
namespace charger {

constexpr int sight_tiles = 9;
constexpr int warning_ticks = 30;
constexpr int dazed_ticks = 100;
constexpr int teetering_ticks = 30;
constexpr Fixed rush_step = per_tick(420);
constexpr float gravity = 2400;

bool sees_hero(const Actor& actor, const ActorTick& tick) {
    const Fixed gap = tick.hero.centre().x - actor.box.centre().x;
    const bool on_its_level = tick.hero.top < actor.box.bottom && tick.hero.bottom > actor.box.top;
    if (!on_its_level || gap == 0 || std::abs(gap) > sight_tiles * tick.grid.tile.x) return false;
    return reach_x(tick.grid, Boxi::at(actor.box.centre(), {}).grown(1, 1), gap, tick.terrain) == gap;
}

/// Whether its middle would be over a drop, or at a stop, after that step.
bool is_at_brink(const Actor& actor, const ActorTick& tick, Fixed step) {
    const Boxi middle =
        Boxi{actor.box.centre().x - 1, actor.box.top, actor.box.centre().x + 1, actor.box.bottom}.moved({step, 0});
    for (const Cell cell : tick.grid.cells_in(middle)) {
        if (tick.terrain.stage.map().tile(cell) == Tile::stop) return true;
    }
    return !drop_to_ground(tick.terrain, middle, actor.box.width() / 2 + 2 * rush_step);
}

void rush(Actor& actor, const ActorTick& tick) {
    const Fixed step = static_cast<int>(actor.facing) * rush_step;
    if (is_at_brink(actor, tick, step)) return begin(actor, Activity::recovering, teetering_ticks);
    const Swept swept = resolve_swept(tick.terrain, actor.box, {step, 0});
    actor.box = actor.box.moved(swept.moved);
    actor.box = actor.box.moved({0, drop_to_ground(tick.terrain, actor.box, rush_step + 1).value_or(0)});
    if (!swept.blocked_x) return;
    begin(actor, Activity::recovering, dazed_ticks);
    tick.events.add(EventKind::enemy_thudded, actor.box.centre());
}

void step(Actor& actor, const ActorTick& tick) {
    if (!move_with_gravity(actor, tick, gravity).blocked_y) return;
    if (actor.activity == Activity::idle) {
        if (sees_hero(actor, tick)) warn(actor, tick, warning_ticks);
    } else if (actor.activity == Activity::attacking) {
        rush(actor, tick);
    } else if (runs_out(actor)) {
        if (actor.activity == Activity::warning) tick.events.add(EventKind::charger_rushed, actor.box.centre());
        begin(actor, actor.activity == Activity::warning ? Activity::attacking : Activity::idle);
    }
}

}  // namespace charger
}  // namespace

const ActorKind charger_kind = {Tile::charger, MoverKind::charger, {42, 34}, Perch::standing, charger::step};

}  // namespace inkhop
