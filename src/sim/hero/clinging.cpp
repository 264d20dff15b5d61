// Dripping down a wall, and the kick away from it.

#include <algorithm>

#include "hero/jumping.hpp"
#include "inkhop/sim/collision/resolver.hpp"

namespace inkhop {
namespace {

bool has_wall_to_cling_to(const PlayerState& hero, const HeroTick& tick, Facing side) {
    const Boxi box = tick.box_of(hero);
    const Fixed x = side == Facing::right ? box.right : box.left - 1;
    // His middle must be against it: a toe or the tip of his head will not hold him.
    const Boxi patch = {x, box.centre().y - pixels(4), x + 1, box.centre().y + pixels(4)};
    for (const Cell cell : tick.stage.grid().cells_in(patch)) {
        const TileMap& map = tick.stage.map();
        if (!map.contains(cell) || map.info(cell).has(Trait::repels_ink)) continue;
        if (tick.terrain.overlaps_solid(patch.clipped_to(tick.stage.grid().box_of(cell)))) return true;
    }
    return false;
}

/// The wall that he kicked off holds him again only lower down, so that one wall alone is no ladder.
bool is_above_own_kick(const PlayerState& hero) {
    const std::optional<Vec2i>& kick = hero.ink.wall.kicked_from;
    return kick && kick->x == hero.position.x && kick->y > hero.position.y;
}

}  // namespace

void try_to_cling(PlayerState& hero, const HeroTick& tick) {
    if (!tick.rules.abilities.has(Ability::cling)) return;
    WallState& wall = hero.ink.wall;
    if (hero.footing || (hero.mode != Mode::on_foot && hero.mode != Mode::clinging)) {
        wall = {};
        return;
    }
    if (wall.kick_ticks > 0) --wall.kick_ticks;
    if (wall.grace_ticks > 0) --wall.grace_ticks;

    const Facing side = tick.input.tilt < 0 ? Facing::left : Facing::right;
    const bool on_wall = tick.input.tilt != 0 && has_wall_to_cling_to(hero, tick, side) && !is_above_own_kick(hero);
    if (!on_wall) {
        hero.mode = Mode::on_foot;
        return;
    }
    // While he still rises he does not cling, but he can already kick.
    if (hero.mode != Mode::clinging && hero.rise == Rise::none && hero.velocity.y + hero.ink.kept_speed.y > 0) {
        enter_mode(hero, Mode::clinging);
        tick.events.add(EventKind::clung, hero.position);
    }
    wall.side = side;
    wall.grace_ticks = tuning::wall_grace_ticks + 1;
}

void step_clinging(PlayerState& hero, const HeroTick& tick) {
    hero.velocity = {0, std::min(tuning::cling_speed, tick.rules.max_fall)};
    try_to_kick(hero, tick);
    fly(hero, tick);
    if (hero.footing) hero.mode = Mode::on_foot;
}

void try_to_kick(PlayerState& hero, const HeroTick& tick) {
    WallState& wall = hero.ink.wall;
    if (hero.buffer_ticks == 0 || hero.coyote_ticks > 0) return;
    if (hero.velocity.y > 0 && drop_to_ground(tick.terrain, tick.box_of(hero), tuning::kick_floor_gap)) return;

    const Grid& grid = tick.stage.grid();
    const Boxi box = tick.box_of(hero);
    // He may have drifted off the wall already; this is where he was when on it.
    const Fixed gap =
        wall.side == Facing::right ? floor_mod(-box.right, grid.tile.x) : -floor_mod(box.left, grid.tile.x);
    take_off(hero, Rise::kick);
    hero.buffer_ticks = 0;
    hero.sliding = false;
    hero.velocity.x = -static_cast<float>(wall.side) * top_speed(tick.rules);
    wall.kicked_from = hero.position + Vec2i{gap, 0};
    wall.kick_ticks = tuning::kick_ticks;
    tick.events.add(EventKind::kicked_off, hero.position);
}

int tilt_after_kick(const PlayerState& hero, int tilt) {
    const WallState& wall = hero.ink.wall;
    const int away = -static_cast<int>(wall.side) * Input::full_tilt;
    return tilt + (away - tilt) * std::min<int>(wall.kick_ticks, tuning::kick_fade_ticks) / tuning::kick_fade_ticks;
}

}  // namespace inkhop
