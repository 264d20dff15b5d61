#pragma once

#include <optional>

#include "inkhop/core/hash.hpp"
#include "inkhop/core/input.hpp"
#include "inkhop/sim/events.hpp"
#include "inkhop/sim/footing.hpp"
#include "inkhop/sim/sweep.hpp"

namespace inkhop {

/// Why the hero is going up, which decides what can end the rise.
enum class Rise : std::uint8_t { none, jump, bounce, launch };

/// The hero: a small value, with the rules of his movement.
class Player {
public:
    Player() = default;
    explicit Player(Vec2i position) : position_(position) {}

    void step(const Input& input, const Terrain& terrain, Events& events);

    /// While he is dead the button is still watched, so that holding it is no fresh press when he is back.
    void wait(const Input& input, const Rules& rules);
    void respawn(Vec2i position);
    /// Puts him elsewhere without changing his motion.
    void place(Vec2i position, const Terrain& terrain);

    /// A spring. Returns false if a launch is already taking him that high.
    bool launch(Fixed height, const Rules& rules);
    /// A stomp, which takes him that high if jump is held.
    void bounce(Fixed height, const Rules& rules);
    void give_air_jump() { has_air_jump_ = true; }

    Vec2i position() const { return position_; }
    Boxi box(const Rules& rules) const { return rules.hero_box(position_); }
    /// In pixels a second, with what a belt or a lift adds.
    Vec2f velocity() const { return {velocity_.x + drift_, velocity_.y}; }
    float drift() const { return drift_; }
    bool on_ground() const { return footing_.has_value(); }
    const std::optional<Footing>& footing() const { return footing_; }
    std::optional<Facing> steered() const { return steered_; }
    Facing facing() const { return steered_.value_or(Facing::right); }
    Rise rise() const { return rise_; }
    int rise_ticks() const { return rise_ticks_; }
    int coyote_ticks() const { return coyote_ticks_; }
    int buffer_ticks() const { return buffer_ticks_; }
    bool jump_held() const { return jump_held_; }
    bool climbing() const { return climbing_; }
    bool sliding() const { return sliding_; }
    bool has_air_jump() const { return has_air_jump_; }
    /// Whether up would climb: he holds a ladder or is in front of one.
    bool ladder_in_reach(const Stage& stage) const;

    void hash_into(Hasher& hasher) const;
    friend bool operator==(const Player&, const Player&) = default;

private:
    void remember_buttons(const Input& input, const Rules& rules);
    void run(const Input& input, const Rules& rules);
    void take_on_surface(const Input& input);
    void fall(const Rules& rules);

    // player_jump.cpp
    void start_jump(const Input& input, const Rules& rules, Events& events);
    void shape_rise(const Input& input, const Stage& stage);
    void drop_through(Events& events);
    void take_off(Rise rise);
    bool can_air_jump(const Rules& rules) const;

    // player_ladder.cpp
    void grab_ladder(const Input& input, const Stage& stage, Events& events);
    void climb(const Input& input, const Terrain& terrain);
    void leave_ladder(const Input& input, const Terrain& terrain);

    // player_move.cpp
    void move(const Terrain& terrain, Events& events);
    void move_classic(const Terrain& terrain, Events& events);
    void stop_against(const Swept& swept, Vec2i wanted, Events& events);
    bool board_lift(const Terrain& terrain, const Boxi& before);
    void settle(const std::optional<Footing>& footing, float fall_speed, const Rules& rules, Events& events);

    Vec2i position_;
    Vec2f velocity_;   ///< his own
    float drift_ = 0;  ///< lent by a belt or a lift
    std::optional<Footing> footing_;
    Fixed previous_bottom_ = 0;  ///< the classic resolver's
    std::optional<Facing> steered_;
    Rise rise_ = Rise::none;
    std::uint8_t rise_ticks_ = 0;
    std::uint8_t coyote_ticks_ = 0;
    std::uint8_t buffer_ticks_ = 0;
    std::uint8_t regrab_ticks_ = 0;
    bool jump_held_ = false;
    bool climbing_ = false;
    bool sliding_ = false;
    bool has_air_jump_ = false;
};

}  // namespace inkhop
