#include "grain.hpp"

#include <cstdlib>

namespace inkhop {
namespace {

/// In cells: about a jump.
constexpr int nearby_cells = 4;
constexpr int sight_cells = 5;
constexpr std::size_t most_nearby_enemies = 8;
constexpr int situation_ticks = 32;
/// The kit's monsters have no clean period. This is about one round of a screen-wide ledge.
constexpr int monster_period_ticks = 720;

/// Whether it comes round so soon that it is hardly ever out of sight.
bool is_quick(const Lane& lane) {
    constexpr int least_slow_period_ticks = 200;
    return lane.period_ticks() < least_slow_period_ticks;
}

bool is_nearby(Cell a, Cell b) {
    return std::abs(a.x - b.x) <= nearby_cells && std::abs(a.y - b.y) <= nearby_cells;
}

int speed_class(float speed, float step) {
    return static_cast<int>(speed / step + (speed < 0 ? -0.5F : 0.5F));
}

/// Packs small numbers, more cheaply than mixing each.
template <typename... Numbers>
std::int64_t packed(Numbers... numbers) {
    std::uint64_t sum = 0;
    ((sum = sum * 1021 + static_cast<std::uint64_t>(numbers)), ...);
    return static_cast<std::int64_t>(sum);
}

}  // namespace

Cell Likeness::cell_of(const LevelState& state) const {
    const Cell cell = stage_.grid().cell_at(state.player.box(stage_.rules()).centre());
    return {cell.x, std::max(cell.y, -TileMap::max_height)};
}

const Surroundings& Likeness::around(const LevelState& state) {
    const Cell cell = cell_of(state);
    const auto [entry, is_new] = surroundings_.try_emplace(cell.y * 2 * TileMap::max_width + cell.x);
    if (is_new) entry->second = look_around(cell);
    return entry->second;
}

Surroundings Likeness::look_around(Cell cell) const {
    Surroundings found;
    const Boxi area = stage_.grid().box_of(
        CellRange{cell.shifted(-nearby_cells, -nearby_cells), cell.shifted(nearby_cells, nearby_cells)});
    const auto note = [&](int period_ticks, bool quick) {
        found.period_ticks = std::max(found.period_ticks, period_ticks);
        if (quick) found.quick_period_ticks = std::max(found.quick_period_ticks, period_ticks);
    };
    const Timetable& timetable = stage_.timetable();
    timetable.lifts.visit_routes(area, [&](const Lane& lane) { note(lane.period_ticks(), is_quick(lane)); });
    timetable.cannons.visit_routes(area, [&](const Cannon& cannon) { note(cannon.pace.period_ticks, true); });
    timetable.monsters.visit_routes(area, [&](const Monster& /*monster*/) { note(monster_period_ticks, false); });
    timetable.enemies.visit_routes(area, [&](const Lane& lane) {
        note(lane.period_ticks(), is_quick(lane));
        for (const Lane::Traveller& enemy : lane.travellers) {
            if (found.enemies.size() == most_nearby_enemies) break;
            found.enemies.push_back(enemy.id);
        }
    });
    for (const Cell near : CellRange{cell.shifted(-1, -1), cell.shifted(1, 1)}) {
        found.ladder = found.ladder || stage_.map().tile(near) == Tile::ladder;
    }
    return found;
}

bool Likeness::is_worth_waiting(const LevelState& state) {
    const auto timers = state.timers.timers();
    return state.phase == Phase::dying || around(state).period_ticks > 0 ||
           std::any_of(timers.begin(), timers.end(), [&](const CellTimers::Timer& timer) {
               return timer.end_tick > state.patrol_tick && is_nearby(timer.cell, cell_of(state));
           });
}

/// The clouds and bottles that are away. Only the first to come back is timed, or every run over a row of
/// clouds would be unlike every other.
std::uint64_t Likeness::nearby_changes(const LevelState& state, const Grain& grain) {
    for (const CellTimers::Timer& timer : state.timers.timers()) {
        const int left = timer.end_tick - state.patrol_tick;
        if (left > 0 && is_nearby(timer.cell, cell_of(state))) return mixed(1, left / (2 * grain.phase_ticks));
    }
    return 0;
}

bool Likeness::slow_mover_in_sight(const LevelState& state) const {
    const Vec2i tile = stage_.grid().tile;
    const Boxi sight = state.player.box(stage_.rules()).grown(sight_cells * tile.x, nearby_cells * tile.y);
    bool seen = false;
    const auto see = [&](const Mover& mover) { seen = seen || !state.defeated.contains(mover.id); };
    const auto look_along = [&](const Lane& lane) {
        if (!seen && !is_quick(lane)) lane.visit(sight, state.patrol_tick, see);
    };
    stage_.timetable().lifts.visit_routes(sight, look_along);
    stage_.timetable().enemies.visit_routes(sight, look_along);
    stage_.timetable().monsters.visit(sight, state.patrol_tick, see);
    return seen;
}

/// At the coarsest grain what is out of sight does not count, so that a long wait for it is one stride.
int Likeness::phase_of(const LevelState& state, const Surroundings& near, const Grain& grain) const {
    if (near.period_ticks == 0) return 0;
    if (grain.laps > 1 || near.period_ticks == near.quick_period_ticks)
        return state.patrol_tick % (near.period_ticks * grain.laps);
    if (!slow_mover_in_sight(state)) return state.patrol_tick % std::max(near.quick_period_ticks, 1);
    return near.quick_period_ticks + situation_ticks + state.patrol_tick % near.period_ticks;
}

Likeness::Keys Likeness::keys_of(const LevelState& state, const Grain& grain, std::uint64_t progress) {
    const Player& hero = state.player;
    const Surroundings& near = around(state);
    const Cell cell = cell_of(state);
    const int phase = phase_of(state, near, grain);
    int defeated = 0;
    for (const int enemy : near.enemies) defeated = defeated * 2 + (state.defeated.contains(enemy) ? 1 : 0);

    const Vec2f velocity = hero.velocity();
    const int doing = hero.on_ground() ? 0 : (hero.climbing() ? 1 : (velocity.y < 0 ? 2 : 3));
    const std::uint64_t in_cell = mixed(progress, packed(cell.x, 0, cell.y, state.phase));
    const std::uint64_t situation =
        mixed(in_cell, packed(doing, hero.rise(), hero.has_air_jump(), phase / situation_ticks));

    // On ice, speed is slow to change and so matters more.
    const int vx = speed_class(velocity.x, hero.sliding() ? grain.speed / 3 : grain.speed);
    const int vy =
        hero.rise() == Rise::jump ? hero.rise_ticks() / grain.step_ticks : speed_class(velocity.y, grain.speed);
    const std::uint64_t place = mixed(situation + nearby_changes(state, grain),
                                      packed(floor_div(hero.position().x, grain.position), 0,
                                             floor_div(hero.position().y, grain.position), phase / grain.phase_ticks));
    return {in_cell, situation,
            mixed(place, packed(vx, vy, defeated, hero.jump_held(), hero.coyote_ticks() > 0, hero.drift() != 0))};
}

}  // namespace inkhop
