#pragma once

#include <memory>
#include <optional>

#include "inkhop/sim/collision/terrain.hpp"
#include "inkhop/sim/level_state.hpp"
#include "inkhop/sim/movers/movers.hpp"

namespace inkhop {

/// A level being played. Copies share the stage and are cheap; play, replays, ghosts and the solver all use them.
class Level {
public:
    explicit Level(Blueprint blueprint);

    /// The only way that time passes. Once the level is won, only `restart` does anything.
    Events step(Input input);

    /// Back to before the first tick.
    void restart();
    /// Goes to a state that this level, or a copy of it, has been in.
    void restore(const LevelState& state) { state_ = state; }
    /// Puts the hero at `position`, or at the nearest free place.
    void place_hero(Vec2i position);
    /// Makes that cell the place where the hero stands now and comes back to.
    void start_from(Cell cell);
    /// Takes over the hero, the clocks and what was collected from another version of this level.
    void continue_from(const Level& earlier);

    const Stage& stage() const { return *stage_; }
    const Blueprint& blueprint() const { return stage_->blueprint(); }
    const TileMap& map() const { return stage_->map(); }
    const Rules& rules() const { return stage_->rules(); }
    const LevelState& state() const { return state_; }
    const Player& player() const { return state_.player; }
    Terrain terrain() const { return {*stage_, state_}; }

    Boxi hero_box() const { return player().box(rules()); }
    bool won() const { return state_.status == RunStatus::won; }
    /// For a star, key or door cell: whether it has been taken or opened.
    bool is_taken(Cell cell) const { return state_.taken.contains(stage_->id_at(cell)); }
    bool is_torn(Cell tissue) const { return state_.changes.torn.contains(stage_->id_at(tissue)); }
    /// For a cloud or bottle cell: how long until it is whole again, or 0.
    int ticks_until_back(Cell cell) const { return state_.timers.ticks_left(cell, state_.patrol_tick); }
    /// Visits all that moves by itself, and the wet line, that overlap `area` now.
    void visit_movers(const Boxi& area, MoverVisitor visitor) const;
    /// The sign nearest to the hero, if one is close enough to read.
    std::optional<Cell> sign_in_reach() const;

private:
    void advance_world(Events& events);
    void play(const Input& input, Events& events);
    void lie_dead(const Input& input, Events& events);
    bool out_of_time() const;
    void die(Events& events);
    void win(Events& events);

    std::shared_ptr<const Stage> stage_;
    LevelState state_;
};

}  // namespace inkhop
