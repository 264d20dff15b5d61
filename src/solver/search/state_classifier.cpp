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

int doing(const Player& hero) {
    enum Doing : std::uint8_t { standing, on_wet_line, rising, falling, other_mode };
    if (hero.mode() != Mode::on_foot) return other_mode + static_cast<int>(hero.mode());
    if (hero.on_ground()) return hero.on_firm_ground() ? standing : on_wet_line;
    return hero.velocity().y < 0 ? rising : falling;
}

/// Packs small numbers, more cheaply than mixing each.
template <typename... Numbers>
std::int64_t packed(Numbers... numbers) {
    std::uint64_t sum = 0;
    ((sum = sum * 1021 + static_cast<std::uint64_t>(numbers)), ...);
    return static_cast<std::int64_t>(sum);
}

std::uint64_t ink_class(const Player& hero, const SearchResolution& resolution) {
    const InkState& ink = hero.state().ink;
    if (ink == InkState{}) return 0;
    // One bit for a button that is held, as it must be let go before it can be pressed.
    return static_cast<std::uint64_t>(packed(ink.held, ink.stroke.ticks / resolution.step_ticks,
                                             ink.stroke.rest_ticks > 0, ink.ride.fling_ticks > 0,
                                             ink.wall.grace_ticks > 0));
}

/// 0 in a level without a boss. Little changes in an opening, so there the clock counts for less.
std::uint64_t fight_class(const LevelState& state, int ticks_alike) {
    constexpr int opening_ticks_alike = 48;
    const Fight& fight = state.fight;
    if (!fight.is_on() && state.boss_hits == BossHits{}) return 0;
    std::uint64_t hits = 0;
    for (int boss = 0; boss < boss_count; ++boss) hits = hits * 4 + state.boss_hits[static_cast<Boss>(boss)];
    return mixed(hits, packed(fight.boss, fight.act, fight.beat, fight.facing, fight.feats.bits(),
                              fight.ticks / (fight.act == Act::open ? opening_ticks_alike : ticks_alike)));
}

/// Roughly where its attack is aimed.
std::uint64_t aim_class(const Fight& fight) {
    constexpr int units_alike = 2 * Arena::tile_units;
    return static_cast<std::uint64_t>(packed(fight.to.x / units_alike, fight.mark.x / units_alike, 0, 0));
}

}  // namespace

DroppedPins dropped_pins(const Stage& stage, const LevelState& state) {
    DroppedPins pins;
    for (const Actor& actor : state.actors.all()) {
        if (stage.map().tile(stage.actors()[actor.number].home) != Tile::pin) continue;
        ++(actor.activity == Activity::recovering ? pins.stuck : pins.falling);
    }
    return pins;
}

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
    stage_.actors().visit(area, [&](const ActorRoster::Member& actor) {
        if (found.enemies.size() < most_nearby_enemies) found.enemies.push_back(actor.id);
    });
    const bool has_blocks = stage_.has(Tile::inked) || stage_.has(Tile::dotted);
    for (const Cell near : has_blocks ? stage_.grid().cells_in(area) : CellRange{cell, cell}) {
        if (!stage_.map().info(near).has(Trait::swaps)) continue;
        found.period_ticks = std::max(found.period_ticks, 2 * stage_.block_at(near).period_ticks);
        found.quick_period_ticks = std::max(found.quick_period_ticks, 2 * stage_.block_at(near).period_ticks);
    }
    for (const Cell near : CellRange{cell.shifted(-2, -2), cell.shifted(2, 2)}) {
        found.line = found.line || stage_.lines().line_at(near) != PenLines::Id::none;
    }
    for (const Cell near : CellRange{cell.shifted(-1, -1), cell.shifted(1, 1)}) {
        found.ladder = found.ladder || stage_.map().tile(near) == Tile::ladder;
    }
    return found;
}

bool StateClassifier::is_worth_waiting(const LevelState& state) {
    const auto timers = state.timers.timers();
    return state.status == RunStatus::dying || state.fight.is_on() || around(state).period_ticks > 0 ||
           nearby_actors(state, resolutions.front()) != 0 ||
           std::any_of(timers.begin(), timers.end(), [&](const CellTimers::Timer& timer) {
               return timer.end_tick > state.patrol_tick && is_nearby(timer.cell, cell_of(state));
           });
}

/// 0 if none near him has stirred.
std::uint64_t StateClassifier::nearby_actors(const LevelState& state, const SearchResolution& resolution) const {
    const Vec2i tile = stage_.grid().tile;
    const Boxi sight = state.player.box(stage_.rules()).grown(2 * sight_cells * tile.x, 2 * nearby_cells * tile.y);
    std::uint64_t hash = 0;
    for (const Actor& actor : state.actors.all()) {
        if (!actor.box.overlaps(sight)) continue;
        const Vec2i place = {floor_div(actor.box.left, 3 * resolution.position),
                             floor_div(actor.box.top, 3 * resolution.position)};
        hash = mixed(hash,
                     packed(actor.number, place.x, place.y, actor.activity, actor.ticks_left / resolution.phase_ticks));
    }
    return hash;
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
        seen = seen || mover.kind == MoverKind::monster || (mover.period_ticks > 0 && !is_quick(mover.period_ticks));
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
    const std::uint64_t in_cell = mixed(progress, packed(cell.x, 0, cell.y, state.status));
    const std::uint64_t situation =
        mixed(in_cell + fight_class(state, situation_ticks),
              packed(doing(hero), hero.rise(), hero.has_air_jump(), hero.stroke_spent(), phase / situation_ticks));

    // On ice, speed is slow to change and so matters more.
    const int vx = speed_class(velocity.x, hero.sliding() ? resolution.speed / 3 : resolution.speed);
    const int vy = hero.rise() == Rise::jump ? hero.rise_ticks() / resolution.step_ticks
                                             : speed_class(velocity.y, resolution.speed);
    const std::uint64_t place = mixed(
        situation + nearby_changes(state, resolution) + nearby_actors(state, resolution) + ink_class(hero, resolution) +
            fight_class(state, resolution.phase_ticks / 2 + 1) * 3 + aim_class(state.fight),
        packed(floor_div(hero.position().x, resolution.position), 0, floor_div(hero.position().y, resolution.position),
               phase / resolution.phase_ticks));
    return {in_cell, situation,
            mixed(place, packed(vx, vy, defeated, hero.jump_held(), hero.coyote_ticks() > 0, hero.drift() != 0))};
}

}  // namespace inkhop
