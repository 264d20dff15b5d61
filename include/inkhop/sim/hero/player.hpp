#pragma once

#include <optional>

#include "inkhop/core/input.hpp"
#include "inkhop/sim/events.hpp"
#include "inkhop/sim/hero/player_state.hpp"
#include "inkhop/sim/stage.hpp"

namespace inkhop {

inline Facing facing_of(const PlayerState& hero, const Stage& stage) {
    return hero.steered ? *hero.steered : stage.way_on(hero.position.x);
}

/// The hero: a small value, with the rules of his movement.
class Player {
public:
    Player() = default;
    explicit Player(Vec2i position) : state_{position} {}

    void step(const Input& input, const Terrain& terrain, Events& events);

    /// While he is dead the button is still watched, so that holding it is no fresh press when he is back.
    void wait(const Input& input, const Stage& stage);
    void respawn(Vec2i position);
    /// Puts him elsewhere without changing his motion.
    void place(Vec2i position, const Terrain& terrain);

    /// Drops whatever of his state another version of the level cannot hold.
    void fit_to(const Stage& stage);
    /// A hole: he goes on from there as he was going.
    void come_out_at(Vec2i position, const Terrain& terrain);
    /// Takes that much off the tail of his wet line.
    void rub_wet_line(Fixed length);

    /// A spring. Returns false if a launch is already taking him that high.
    bool launch(Fixed height, const Rules& rules);
    /// A stomp, which takes him that high if jump is held.
    void bounce(Fixed height, const Rules& rules);
    /// A bottle.
    void refill() {
        state_.has_air_jump = true;
        state_.ink.stroke.spent = false;
    }

    const PlayerState& state() const { return state_; }
    Mode mode() const { return state_.mode; }
    Vec2i position() const { return state_.position; }
    Boxi box(const Rules& rules) const { return rules.hero_box(state_.position); }
    /// In pixels a second, with what a belt or a lift adds and what he has kept.
    Vec2f velocity() const { return state_.velocity + state_.ink.kept_speed + Vec2f{state_.drift, 0}; }
    float drift() const { return state_.drift; }
    bool on_ground() const { return state_.footing.has_value(); }
    /// On anything but his own wet line, which will dry.
    bool on_firm_ground() const { return on_ground() && state_.footing->surface != Surface::wet_ink; }
    const std::optional<Footing>& footing() const { return state_.footing; }
    std::optional<Facing> steered() const { return state_.steered; }
    Facing facing(const Stage& stage) const { return facing_of(state_, stage); }
    Rise rise() const { return state_.rise; }
    int rise_ticks() const { return state_.rise_ticks; }
    int coyote_ticks() const { return state_.coyote_ticks; }
    int buffer_ticks() const { return state_.buffer_ticks; }
    bool jump_held() const { return state_.jump_held; }
    bool climbing() const { return mode() == Mode::climbing; }
    bool sliding() const { return state_.sliding; }
    bool has_air_jump() const { return state_.has_air_jump; }
    bool stroke_spent() const { return state_.ink.stroke.spent; }
    const WetLine& wet_line() const { return state_.ink.stroke.line; }
    bool tears() const { return mode() == Mode::stroking || state_.ink.ride.burst_ticks > 0; }

    /// Whether up means up and not jump: at a ladder, or on a line where it steers.
    bool up_steers(const Stage& stage) const;

    friend bool operator==(const Player&, const Player&) = default;

private:
    PlayerState state_;
};

}  // namespace inkhop
