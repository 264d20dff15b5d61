// Ways into a level other than its start: for live reloading and for playtesting.

#include <limits>

#include "inkhop/sim/bosses/bosses.hpp"
#include "inkhop/sim/contacts.hpp"
#include "inkhop/sim/level.hpp"

namespace inkhop {
namespace {

/// The cell nearest to `from` that the hero can stand in without overlapping a solid.
std::optional<Cell> nearest_free_cell(const Terrain& terrain, Cell from) {
    const Rules& rules = terrain.stage.rules();
    const auto is_free = [&](Cell cell) { return !terrain.overlaps_solid(rules.hero_box(rules.start_position(cell))); };
    if (terrain.stage.map().contains(from) && is_free(from)) return from;
    std::optional<Cell> nearest;
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (const Cell cell : terrain.stage.map().cells()) {
        const Vec2<std::int64_t> gap = {cell.x - from.x, cell.y - from.y};
        const std::int64_t distance = gap.x * gap.x + gap.y * gap.y;
        if (distance >= least || !is_free(cell)) continue;
        nearest = cell;
        least = distance;
    }
    return nearest;
}

PageChanges carried_over(const PageChanges& changes, const Stage& from, const Stage& to) {
    PageChanges carried{changes.flipped, {}};
    for (const Cell sheet : to.tissues()) {
        if (from.map().tile(sheet) == Tile::tissue && changes.torn.contains(from.id_at(sheet)))
            carried.torn.insert(to.id_at(sheet));
    }
    return carried;
}

}  // namespace

void Level::place_hero(Vec2i position) {
    if (rules().is_classic()) position = position / one_pixel * one_pixel;
    Boxi box = rules().hero_box(position);
    box.bottom -= pixels(rules().solid_inset_px);
    if (terrain().overlaps_solid(box) || box.top >= stage_->bounds().bottom) {
        const Cell free = nearest_free_cell(terrain(), stage_->grid().cell_at(box.centre())).value_or(stage_->start());
        position = rules().start_position(free);
    }
    state_.player.place(position, terrain());
}

void Level::start_from(Cell cell) {
    state_.respawn_cell = nearest_free_cell(terrain(), cell).value_or(stage_->start());
    state_.player = Player(rules().start_position(state_.respawn_cell));
}

void Level::continue_from(const Level& earlier) {
    restart();
    if (earlier.won()) return;
    const auto unchanged = [&](Cell cell) { return earlier.map().tile(cell) == map().tile(cell); };
    for (const std::vector<Cell>* things : {&stage_->stars(), &stage_->keys()}) {
        for (const Cell cell : *things) {
            if (unchanged(cell) && earlier.is_taken(cell)) collect(*stage_, state_, cell);
        }
    }
    for (const Cell door : stage_->doors()) {
        if (unchanged(door) && earlier.is_taken(door) && state_.keys.spend(stage_->group_at(door)))
            state_.taken.insert(stage_->id_at(door));
    }

    const LevelState& old = earlier.state();
    if (map().tile(old.respawn_cell) == Tile::checkpoint) state_.respawn_cell = old.respawn_cell;
    state_.changes = carried_over(old.changes, earlier.stage(), *stage_);
    state_.changes_at_flag = carried_over(old.changes_at_flag, earlier.stage(), *stage_);
    for (const Arena& arena : stage_->arenas()) {
        state_.boss_hits.set(arena.boss, old.boss_hits[arena.boss]);
        // In an arena that has changed, the phase begins again.
        const Arena* fought_in = arena_of_fight(earlier.stage(), old);
        if (fought_in != nullptr && *fought_in == arena) state_.fight = old.fight;
    }
    state_.tick = old.tick;
    state_.deaths = old.deaths;
    state_.first_death_tick = old.first_death_tick;
    state_.status = old.status;
    state_.dying_ticks = old.dying_ticks;
    // The kit's monsters are recorded only as far as the time limit, which has just begun again.
    if (!rules().is_kit()) state_.patrol_tick = old.patrol_tick;
    if (earlier.rules().set == rules().set) {
        state_.player = old.player;
        state_.player.fit_to(*stage_);
        place_hero(old.player.position());
    } else {
        place_hero(rules().start_position(earlier.stage().grid().cell_at(earlier.hero_box().centre())));
    }
}

}  // namespace inkhop
