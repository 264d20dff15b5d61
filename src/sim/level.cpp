#include "inkhop/sim/level.hpp"

#include <cstdlib>
#include <limits>

#include "inkhop/sim/actors/actors.hpp"
#include "inkhop/sim/bosses/bosses.hpp"
#include "inkhop/sim/contacts.hpp"

namespace inkhop {

Level::Level(Blueprint blueprint) : stage_(std::make_shared<const Stage>(std::move(blueprint))) {
    restart();
}

void Level::restart() {
    state_ = {.player = Player(rules().start_position(stage_->start())),
              .time_left_ticks = rules().time_limit_ticks,
              .respawn_cell = stage_->start()};
}

Events Level::step(Input input) {
    Events events;
    if (input.restart) {
        restart();
        events.add(EventKind::restarted, player().position());
    } else if (state_.status == RunStatus::playing) {
        advance_world(events);
        play(input, events);
    } else if (state_.status == RunStatus::dying) {
        advance_world(events);
        lie_dead(input, events);
    }
    return events;
}

void Level::advance_world(Events& events) {
    ++state_.tick;
    ++state_.patrol_tick;
    if (state_.time_left_ticks > 0) --state_.time_left_ticks;
    if (!stage_->actors().empty()) step_actors(*stage_, state_, events);
}

void Level::play(const Input& input, Events& events) {
    if (input.retry) return die(events);
    const Boxi before = hero_box();
    const Mode mode_before = player().mode();
    Outcome outcome;
    if (is_paused_by_hit(state_.fight)) {
        state_.player.wait(input, *stage_);
    } else {
        state_.player.step(input, {*stage_, state_, Body::hero}, events);
        outcome = touch_things(*stage_, state_, before, mode_before, events);
    }

    const bool all_stars = state_.stars > 0 && state_.stars == std::ssize(stage_->stars());
    bool finished = outcome.at_exit || (all_stars && stage_->exits().empty());
    if (!stage_->arenas().empty()) {
        const bool stroked = mode_before == Mode::stroking || player().mode() == Mode::stroking;
        if (step_fight(*stage_, state_, {before, stroked, outcome.went_through_hole}, events)) outcome.hurt = true;
        finished = finished && are_bosses_beaten(*stage_, state_);
    }
    const bool killed = (outcome.hurt && !input.no_harm) || hero_box().top >= stage_->bounds().bottom;
    // On a tie the player gets the benefit, except in the starter kit, whose exit takes only the living.
    if (finished && !(killed && rules().is_kit())) {
        win(events);
    } else if (killed || out_of_time()) {
        die(events);
    }
}

bool Level::out_of_time() const {
    return rules().time_limit_ticks > 0 && state_.time_left_ticks == 0;
}

void Level::win(Events& events) {
    state_.status = RunStatus::won;
    state_.score += state_.time_left_ticks / ticks_per_second * tuning::points_per_second_left;
    events.add(EventKind::won, player().position());
}

void Level::die(Events& events) {
    state_.status = RunStatus::dying;
    ++state_.deaths;
    if (!state_.first_death_tick) state_.first_death_tick = state_.tick;
    events.add(EventKind::died, hero_box().centre());
}

void Level::lie_dead(const Input& input, Events& events) {
    state_.player.wait(input, *stage_);
    if (++state_.dying_ticks < tuning::dying_ticks) return;
    if (out_of_time()) {
        const LevelState run = state_;
        restart();
        state_.player = run.player;
        state_.tick = run.tick;
        state_.deaths = run.deaths;
        state_.first_death_tick = run.first_death_tick;
    }
    state_.status = RunStatus::playing;
    state_.dying_ticks = 0;
    state_.patrol_tick = 0;
    state_.defeated = {};
    state_.timers = {};
    state_.changes = state_.changes_at_flag;
    state_.actors = {};
    state_.fight = {};
    state_.player.respawn(rules().start_position(state_.respawn_cell));
    events.add(EventKind::respawned, player().position());
}

void Level::visit_movers(const Boxi& area, MoverVisitor visitor) const {
    visit_decks(terrain(), area, visitor);
    visit_enemies(terrain(), area, visitor);
}

std::optional<Cell> Level::sign_in_reach() const {
    const Grid& grid = stage_->grid();
    const Vec2i hero = hero_box().centre();
    const Vec2i reach = grid.fitted(tuning::sign_reach_px);
    std::optional<Cell> nearest;
    Fixed least = std::numeric_limits<Fixed>::max();
    for (const Cell cell : grid.cells_in(Boxi::at(hero - reach / 2, reach))) {
        const Vec2i gap = grid.box_of(cell).centre() - hero;
        const Fixed distance = std::abs(gap.x) + std::abs(gap.y);
        if (map().tile(cell) != Tile::sign || distance >= least) continue;
        nearest = cell;
        least = distance;
    }
    return nearest;
}

}  // namespace inkhop
