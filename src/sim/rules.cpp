#include "inkhop/sim/rules.hpp"

#include <cmath>
#include <numbers>

#include "inkhop/core/input.hpp"

namespace inkhop {
namespace {

constexpr int kit_time_limit_ticks = 120 * ticks_per_second;

// clang-format off
constexpr auto rule_sets = std::to_array<Rules>({
    {.set = RuleSet::modern,
     .tile_px = {48, 48}, .hero_px = Boxi::at({-15, -44}, {30, 44}), .start_px = {24, 48},
     .acceleration = 14000, .ground_drag = 0.58F, .air_drag = 0.65F, .max_speed = 320,
     .jump_speed = 4000, .jump_time = 0.35F, .jump_power = 0.14F, .gravity = 3500, .max_fall = 800,
     .coyote_ticks = 6, .buffer_ticks = 7},
    {.set = RuleSet::arcade, .handling = Handling::instant,
     .tile_px = {40, 40}, .hero_px = Boxi::at({-16, -40}, {32, 40}), .start_px = {20, 40},
     .max_speed = 200,
     .jump_speed = 420, .gravity = 900, .max_fall = 800,
     .coyote_ticks = 6, .buffer_ticks = 7},
    {.set = RuleSet::scribble, .resolver = Resolver::classic,
     .tile_px = {64, 64}, .hero_px = Boxi::at({-46, -44}, {92, 92}), .start_px = {48, 16},
     .solid_inset_px = 5, .platform_inset_px = 20,
     .acceleration = 14000, .ground_drag = 0.58F, .air_drag = 0.65F, .max_speed = 2000,
     .jump_speed = 4000, .jump_time = 0.35F, .jump_power = 0.14F, .gravity = 3500, .max_fall = 600},
    {.set = RuleSet::xna, .resolver = Resolver::classic,
     .tile_px = {40, 32}, .hero_px = Boxi::at({-13, -51}, {25, 51}), .start_px = {20, 32},
     .acceleration = 13000, .ground_drag = 0.48F, .air_drag = 0.58F, .max_speed = 1750,
     .jump_speed = 3500, .jump_time = 0.35F, .jump_power = 0.14F, .gravity = 3400, .max_fall = 550,
     .monster = {Boxi::at({-11, -44}, {22, 44}), 64}, .time_limit_ticks = kit_time_limit_ticks},
    {.set = RuleSet::xna3, .resolver = Resolver::classic,
     .tile_px = {64, 48}, .hero_px = Boxi::at({-19, -76}, {38, 76}), .start_px = {32, 48},
     .acceleration = 14000, .ground_drag = 0.58F, .air_drag = 0.65F, .max_speed = 2000,
     .jump_speed = 4000, .jump_time = 0.35F, .jump_power = 0.14F, .gravity = 3500, .max_fall = 600,
     .monster = {Boxi::at({-17, -67}, {33, 67}), 128}, .time_limit_ticks = kit_time_limit_ticks},
});
// clang-format on

/// `base` to the power `exponent`, for a base in (0, 1]. std::pow may differ in its last bit between libraries.
double portable_power(double base, double exponent) {
    constexpr int terms = 64;
    double log = 0;
    for (; base < 0.5; base *= 2) log -= std::numbers::ln2;
    const double ratio = (base - 1) / (base + 1);
    double odd_power = ratio;
    for (int n = 1; n < terms; n += 2, odd_power *= ratio * ratio) log += 2 * odd_power / n;

    // Summing e^-x, whose terms are all positive, loses nothing to cancellation.
    double inverse = 1;
    double term = 1;
    for (int n = 1; n < 2 * terms; ++n) inverse += term *= -exponent * log / n;
    return 1 / inverse;
}

}  // namespace

const Rules& rules_of(RuleSet set) {
    return rule_sets[static_cast<std::size_t>(set)];
}

float top_speed(const Rules& rules) {
    if (rules.handling == Handling::instant || rules.ground_drag >= 1) return rules.max_speed;
    return std::min(rules.max_speed, rules.acceleration * tick_seconds * rules.ground_drag / (1 - rules.ground_drag));
}

std::vector<float> jump_curve(const Rules& rules) {
    if (rules.handling == Handling::instant) return {rules.jump_speed};
    std::vector<float> speeds;
    float clock = tick_seconds;
    while (clock <= rules.jump_time) {
        const auto spent = static_cast<float>(portable_power(clock / rules.jump_time, rules.jump_power));
        speeds.push_back(rules.jump_speed * (1 - spent));
        clock += tick_seconds;
    }
    return speeds;
}

float speed_to_rise(const Rules& rules, Fixed height) {
    // IEEE 754 fixes a square root to the last bit. The second term repays the gravity taken before the first move.
    return std::sqrt(2 * rules.gravity * to_pixels(height)) + rules.gravity * tick_seconds / 2;
}

float Tunable::get(const Rules& rules) const {
    return std::visit([&](auto field) { return static_cast<float>(rules.*field); }, member);
}

void Tunable::set(Rules& rules, float value) const {
    std::visit([&]<typename T>(T Rules::*field) { rules.*field = static_cast<T>(value); }, member);
}

}  // namespace inkhop
