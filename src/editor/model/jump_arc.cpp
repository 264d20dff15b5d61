#include "inkhop/editor/model/jump_arc.hpp"

#include "inkhop/sim/level.hpp"

namespace inkhop {
namespace {

constexpr int run_up_tiles = 24;
constexpr int drop_tiles = 3;
constexpr int longest_arc_ticks = 60 * ticks_per_second;

/// A long ledge with open air beyond it.
Level runway_with(const Rules& rules) {
    Blueprint blueprint{.rules = rules, .map = TileMap(256, 2 + 2 * drop_tiles)};
    blueprint.rules.time_limit_ticks = 0;
    blueprint.map.set({0, 0}, tile_info(Tile::start).symbol);
    for (int x = 0; x <= run_up_tiles; ++x) blueprint.map.set({x, 1}, tile_info(Tile::solid).symbol);
    return Level(std::move(blueprint));
}

Vec2f feet_in_tiles(const Level& level) {
    const Boxf box = level.hero_box().as<float>();
    const Vec2f tile = level.stage().grid().tile.as<float>();
    return {box.centre().x / tile.x, box.bottom / tile.y};
}

constexpr Input running = {.tilt = Input::full_tilt};
constexpr Input jumping = {.tilt = Input::full_tilt, .jump = true};

/// The stroke comes at the top of the first jump, and the second jump as it ends.
Input jump_stroke_and_jump(const Player& hero) {
    const bool at_the_top = !hero.on_ground() && hero.velocity().y >= 0 && !hero.stroke_spent();
    if (at_the_top) return {.tilt = Input::full_tilt, .ink = true};
    return hero.mode() == Mode::stroking ? running : jumping;
}

std::vector<Vec2f> follow_flight(Level level, Input (*input_for)(const Player&)) {
    const Vec2f take_off = feet_in_tiles(level);
    std::vector<Vec2f> arc{{}};
    while (arc.back().y < drop_tiles && level.state().tick < longest_arc_ticks) {
        level.step(input_for(level.player()));
        arc.push_back(feet_in_tiles(level) - take_off);
    }
    return arc;
}

}  // namespace

JumpArcs jump_arcs(const Rules& rules) {
    Level level = runway_with(rules);
    while (feet_in_tiles(level).x < run_up_tiles && level.state().tick < longest_arc_ticks) level.step(running);
    JumpArcs arcs{follow_flight(level, [](const Player& /*hero*/) { return jumping; })};
    if (rules.abilities.has(Ability::stroke)) arcs.with_stroke = follow_flight(level, jump_stroke_and_jump);
    return arcs;
}

}  // namespace inkhop
