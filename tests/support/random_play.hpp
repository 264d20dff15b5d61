#pragma once

#include <cstdlib>
#include <string_view>
#include <vector>

#include "inkhop/core/random.hpp"
#include "inkhop/sim/level.hpp"

namespace inkhop::test {

/// Repeats make a tile more likely.
inline constexpr std::string_view still_tiles = "########---ii<<>>~~HHH^!*sSkkDDF";
inline constexpr std::string_view all_tiles = "########---ii<<>>~~HHH^!*sSkkDDF:?|efv{}mmMMX";

/// `usual`, times the environment's INKHOP_MORE_SEEDS for a longer hunt.
inline int seed_count(int usual) {
    const char* factor = std::getenv("INKHOP_MORE_SEEDS");
    return usual * (factor != nullptr ? std::atoi(factor) : 1);
}

/// Overrides about a third of the values, each with an end of its range or with something between.
inline void override_at_random(Rules& rules, Random& random) {
    for (const Tunable& tunable : tunables) {
        if (!random.chance(33)) continue;
        const float between = random.uniform(0, 1);
        const float share = random.pick(std::array{0.0F, 1.0F, between, between * between * between});
        tunable.set(rules, static_cast<float>(tunable.least + (tunable.most - tunable.least) * share));
    }
}

inline Blueprint random_blueprint(Random& random, RuleSet set, std::string_view symbols) {
    Blueprint blueprint;
    blueprint.rules = rules_of(set);
    if (random.chance(50)) override_at_random(blueprint.rules, random);
    const int width = random.between(3, 16);
    const int height = random.between(3, 12);
    const int percent_filled = random.between(10, 55);
    TileMap& map = blueprint.map = TileMap(width, height);
    for (const Cell cell : map.cells()) {
        if (random.chance(cell.y == height - 1 ? 90 : percent_filled)) map.set(cell, random.pick(symbols));
        if (map.info(cell).role != Role::mover || random.chance(50)) continue;
        blueprint.paces[map.index_of(cell)] = {random.between(10, tuning::fastest_mover), random.between(10, 200),
                                               random.between(0, 200)};
    }
    map.set({random.between(0, width - 1), random.between(0, height - 2)}, '+');
    return blueprint;
}

/// Buttons that change every few ticks, as in play.
inline std::vector<Input> random_inputs(Random& random, int ticks) {
    std::vector<Input> inputs;
    Input input;
    while (std::ssize(inputs) < ticks) {
        const int partial = random.between(-Input::full_tilt, Input::full_tilt);
        if (random.chance(8)) input.tilt = static_cast<std::int8_t>(random.pick(std::array{-100, 100, 0, partial}));
        if (random.chance(6)) input.vertical = static_cast<Vertical>(random.pick(std::array{-1, 0, 0, 1}));
        if (random.chance(12)) input.jump = !input.jump;
        inputs.push_back(input);
    }
    return inputs;
}

}  // namespace inkhop::test
