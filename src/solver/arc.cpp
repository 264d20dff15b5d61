#include "arc.hpp"

#include "inkhop/sim/level.hpp"

namespace inkhop {
namespace {

Level bare_floor(const Rules& rules) {
    Blueprint blueprint{.rules = rules, .map = TileMap(5, 2)};
    blueprint.rules.time_limit_ticks = 0;
    blueprint.map.set({2, 0}, tile_info(Tile::start).symbol);
    for (int x = 0; x < blueprint.map.width(); ++x) blueprint.map.set({x, 1}, tile_info(Tile::solid).symbol);
    return Level(std::move(blueprint));
}

Arc measure_jump(const Rules& rules) {
    Level level = bare_floor(rules);
    for (int tick = 0; tick < Arcs::longest_ticks && !level.player().on_ground(); ++tick) level.step({});
    const Fixed floor = level.hero_box().bottom;
    Arc arc;
    do {
        level.step({.jump = true});
        arc = {std::max(arc.height, floor - level.hero_box().bottom), arc.ticks + 1};
    } while (arc.ticks < Arcs::longest_ticks &&
             (level.player().velocity().y < 0 || level.player().rise() == Rise::jump));
    return arc;
}

Arc thrown_up(const Rules& rules, int height_px) {
    const Fixed height = rules.grid().fitted({0, height_px}).y;
    return {height, static_cast<int>(speed_to_rise(rules, height) / rules.gravity * ticks_per_second) + 1};
}

}  // namespace

Arcs::Arcs(const Rules& rules)
    : jump(measure_jump(rules)),
      bounce(thrown_up(rules, tuning::bounce_height_px)),
      spring(thrown_up(rules, tuning::spring_height_px)) {}

}  // namespace inkhop
