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

}  // namespace

std::vector<Vec2f> jump_arc(const Rules& rules) {
    Level level = runway_with(rules);
    const auto in_time = [&] { return level.state().tick < longest_arc_ticks; };
    Input input{.tilt = Input::full_tilt};
    while (feet_in_tiles(level).x < run_up_tiles && in_time()) level.step(input);

    input.jump = true;
    const Vec2f take_off = feet_in_tiles(level);
    std::vector<Vec2f> arc{{}};
    while (arc.back().y < drop_tiles && in_time()) {
        level.step(input);
        arc.push_back(feet_in_tiles(level) - take_off);
    }
    return arc;
}

}  // namespace inkhop
