#include "search/state_classifier.hpp"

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
bool is_quick(int period_ticks) {
    constexpr int least_slow_period_ticks = 200;
    return period_ticks > 0 && period_ticks < least_slow_period_ticks;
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

Cell StateClassifier::cell_of(const LevelState& state) const {
    const Cell cell = stage_.grid().cell_at(state.player.box(stage_.rules()).centre());
    return {cell.x, std::max(cell.y, -TileMap::max_height)};
}

const Surroundings& StateClassifier::around(const LevelState& state) {
    const Cell cell = cell_of(state);
    const auto [entry, is_new] = surroundings_.try_emplace(cell.y * 2 * TileMap::max_width + cell.x);
    if (is_new) entry->second = look_around(cell);
    return entry->second;
}

Surroundings StateClassifier::look_around(Cell cell) const {
    Surroundings found;
    const Boxi area = stage_.grid().box_of(
        CellRange{cell.shifted(-nearby_cells, -nearby_cells), cell.shifted(nearby_cells, nearby_cells)});
    visit_ranges(stage_, area, [&](const MoverRange& range) {
        const int period = range.kind == MoverKind::monster ? monster_period_ticks : range.period_ticks;
        found.period_ticks = std::max(found.period_ticks, period);
        if (range.kind == MoverKind::shot || is_quick(period))
            found.quick_period_ticks = std::max(found.quick_period_ticks, period);
        for (const Lane::Traveller& enemy : range.travellers) {
            if (!can_be_stomped(range.kind) || found.enemies.size() == most_nearby_enemies) break;
            found.enemies.push_back(enemy.id);
        }
    });
    for (const Cell near : CellRange{cell.shifted(-1, -1), cell.shifted(1, 1)}) {
        found.ladder = found.ladder || stage_.map().tile(near) == Tile::ladder;
    }
    return found;
}

bool StateClassifier::is_worth_waiting(const LevelState& state) {
    const auto timers = state.timers.timers();
    return state.status == RunStatus::dying || around(state).period_ticks > 0 ||
           std::any_of(timers.begin(), timers.end(), [&](const CellTimers::Timer& timer) {
               return timer.end_tick > state.patrol_tick && is_nearby(timer.cell, cell_of(state));
           });
}

/// The clouds and bottles that are away. Only the first to come back is timed, or every run over a row of
/// clouds would be unlike every other.
std::uint64_t StateClassifier::nearby_changes(const LevelState& state, const SearchResolution& resolution) {
    for (const CellTimers::Timer& timer : state.timers.timers()) {
        const int left = timer.end_tick - state.patrol_tick;
        if (left > 0 && is_nearby(timer.cell, cell_of(state))) return mixed(1, left / (2 * resolution.phase_ticks));
    }
    return 0;
}

bool StateClassifier::slow_mover_in_sight(const LevelState& state) const {
    const Vec2i tile = stage_.grid().tile;
    const Boxi sight = state.player.box(stage_.rules()).grown(sight_cells * tile.x, nearby_cells * tile.y);
    bool seen = false;
    const auto see = [&](const Mover& mover) {
        seen = seen || (mover.kind != MoverKind::shot && !is_quick(mover.period_ticks));
    };
    visit_decks({stage_, state}, sight, see);
    if (!seen) visit_enemies({stage_, state}, sight, see);
    return seen;
}

/// At the coarsest resolution what is out of sight does not count, so that a long wait for it is one stride.
int StateClassifier::phase_of(const LevelState& state, const Surroundings& near,
                              const SearchResolution& resolution) const {
    if (near.period_ticks == 0) return 0;
    if (resolution.laps > 1 || near.period_ticks == near.quick_period_ticks)
        return state.patrol_tick % (near.period_ticks * resolution.laps);
    if (!slow_mover_in_sight(state)) return state.patrol_tick % std::max(near.quick_period_ticks, 1);
    return near.quick_period_ticks + situation_ticks + state.patrol_tick % near.period_ticks;
}

StateClassifier::Keys StateClassifier::keys_of(const LevelState& state, const SearchResolution& resolution,
                                               std::uint64_t progress) {
    const Player& hero = state.player;
    const Surroundings& near = around(state);
    const Cell cell = cell_of(state);
    const int phase = phase_of(state, near, resolution);
    int defeated = 0;
    for (const int enemy : near.enemies) defeated = defeated * 2 + (state.defeated.contains(enemy) ? 1 : 0);

    const Vec2f velocity = hero.velocity();
    const int doing = hero.on_ground() ? 0 : (hero.climbing() ? 1 : (velocity.y < 0 ? 2 : 3));
    const std::uint64_t in_cell = mixed(progress, packed(cell.x, 0, cell.y, state.status));
    const std::uint64_t situation =
        mixed(in_cell, packed(doing, hero.rise(), hero.has_air_jump(), phase / situation_ticks));

    // On ice, speed is slow to change and so matters more.
    const int vx = speed_class(velocity.x, hero.sliding() ? resolution.speed / 3 : resolution.speed);
    const int vy = hero.rise() == Rise::jump ? hero.rise_ticks() / resolution.step_ticks
                                             : speed_class(velocity.y, resolution.speed);
    const std::uint64_t place =
        mixed(situation + nearby_changes(state, resolution),
              packed(floor_div(hero.position().x, resolution.position), 0,
                     floor_div(hero.position().y, resolution.position), phase / resolution.phase_ticks));
    return {in_cell, situation,
            mixed(place, packed(vx, vy, defeated, hero.jump_held(), hero.coyote_ticks() > 0, hero.drift() != 0))};
}

}  // namespace inkhop
