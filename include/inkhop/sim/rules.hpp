#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

#include "inkhop/core/enums.hpp"
#include "inkhop/sim/grid.hpp"

namespace inkhop {

enum class RuleSet : std::uint8_t { modern, arcade, scribble, xna, xna3 };

inline constexpr std::array<std::string_view, 5> rule_set_names = {"modern", "arcade", "scribble", "xna", "xna3"};

constexpr std::string_view name_of(RuleSet set) {
    return rule_set_names[static_cast<std::size_t>(set)];
}

enum class Handling : std::uint8_t {
    curve,    ///< acceleration and drag, and a jump that follows the XNA curve while it is held
    instant,  ///< speed follows the stick at once, and a jump is one impulse
};

enum class Resolver : std::uint8_t {
    swept,    ///< sub-pixel positions, no seams, nothing passed through
    classic,  ///< whole pixels, with the faults of the original programs
};

enum class Ability : std::uint8_t { stroke, cling };
inline constexpr std::array<std::string_view, 2> ability_names = {"stroke", "cling"};

/// The XNA starter kit's monster.
struct MonsterRules {
    Boxi box_px;      ///< from its position
    float speed = 0;  ///< 0 outside the kit's rule sets
};

/// One rule set: a row of data. Speeds are in pixels a second, times in seconds.
struct Rules {
    RuleSet set = RuleSet::modern;
    Handling handling = Handling::curve;
    Resolver resolver = Resolver::swept;

    Vec2i tile_px;
    Boxi hero_px;    ///< from his position
    Vec2i start_px;  ///< his position, from the corner of the start cell
    int solid_inset_px = 0;
    int platform_inset_px = 0;

    float acceleration = 0;
    float ground_drag = 0;
    float air_drag = 0;
    float max_speed = 0;
    float jump_speed = 0;
    float jump_time = 0;
    float jump_power = 0;
    float gravity = 0;
    float max_fall = 0;
    int coyote_ticks = 0;
    int buffer_ticks = 0;

    MonsterRules monster{};
    int time_limit_ticks = 0;  ///< 0 for none
    EnumSet<Ability> abilities{};

    constexpr bool is_classic() const { return resolver == Resolver::classic; }
    /// Whether gems, monsters and the exit behave as in the XNA starter kit.
    constexpr bool is_kit() const { return monster.speed > 0; }
    constexpr Grid grid() const { return {tile_px * one_pixel}; }
    constexpr Boxi hero_box(Vec2i position) const {
        return Boxi::at(position + hero_px.corner() * one_pixel, hero_px.size() * one_pixel);
    }
    constexpr Vec2i start_position(Cell cell) const { return grid().box_of(cell).corner() + start_px * one_pixel; }
};

const Rules& rules_of(RuleSet set);

/// The fastest that the hero runs on plain ground.
float top_speed(const Rules& rules);

/// The upward speed on each tick of a held jump. An impulse is a curve one tick long.
std::vector<float> jump_curve(const Rules& rules);

/// The upward speed that, set between two ticks, carries the hero `height` up against gravity.
float speed_to_rise(const Rules& rules, Fixed height);

/// A value that a level's header may override.
struct Tunable {
    std::string_view name;
    std::variant<float Rules::*, int Rules::*> member;
    double least;
    double most;
    bool curve_only = false;  ///< without effect under `Handling::instant`

    bool is_whole() const { return std::holds_alternative<int Rules::*>(member); }
    float get(const Rules& rules) const;
    void set(Rules& rules, float value) const;
};

inline constexpr auto tunables = std::to_array<Tunable>({
    {"acceleration", &Rules::acceleration, 100, 100'000, true},
    {"ground_drag", &Rules::ground_drag, 0.05, 1, true},
    {"air_drag", &Rules::air_drag, 0.05, 1, true},
    {"max_speed", &Rules::max_speed, 10, 8000},
    {"jump_speed", &Rules::jump_speed, 50, 16'000},
    {"jump_time", &Rules::jump_time, 0.02, 2, true},
    {"jump_power", &Rules::jump_power, 0.01, 4, true},
    {"gravity", &Rules::gravity, 50, 20'000},
    {"max_fall", &Rules::max_fall, 10, 4000},
    {"coyote_ticks", &Rules::coyote_ticks, 0, 60},
    {"buffer_ticks", &Rules::buffer_ticks, 0, 60},
});

}  // namespace inkhop
