#pragma once

#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "inkhop/core/actions.hpp"
#include "inkhop/core/random.hpp"
#include "inkhop/sim/level.hpp"

namespace inkhop::test {

/// The symbol of every row of the tile table that `wanted` accepts, with plenty of ground to stand on.
template <typename Wanted>
std::string symbols_where(const Wanted& wanted) {
    std::string symbols = "#######--";
    for (const TileInfo& info : tile_table) {
        if (info.tile == Tile::empty || info.tile == Tile::start || info.colour || !wanted(info)) continue;
        // One line cell is only a dot, and one hole leads nowhere.
        const bool needs_company = info.tile == Tile::line || info.tile == Tile::hole;
        symbols.append(needs_company ? 5 : (info.role == Role::terrain && !info.has(Trait::kills) ? 2 : 1),
                       info.symbol);
    }
    return symbols;
}

// A new tile is in these without being asked for.
inline const std::string all_tiles = symbols_where([](const TileInfo& info) { return info.role != Role::kit; });
/// Patrols set off the same way in a level and in its mirror image, so these leave them out.
inline const std::string still_tiles =
    symbols_where([](const TileInfo& info) { return info.role != Role::kit && info.role != Role::mover; });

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

enum class Abilities : std::uint8_t { none, at_random };

inline void grant_at_random(Rules& rules, Random& random) {
    for (std::size_t ability = 0; ability < ability_names.size(); ++ability) {
        if (random.chance(70) && !rules.is_classic()) rules.abilities.insert(static_cast<Ability>(ability));
    }
}

inline TileSettings random_settings(Random& random, const TileInfo& info) {
    constexpr int longest_ticks = 200;  // so that it comes round within a test
    TileSettings settings = info.usual;
    for (const SettingInfo& each : setting_table) {
        const int most = each.setting == Setting::speed ? each.most : std::min(each.most, longest_ticks);
        if (info.settings.has(each.setting)) settings.*each.member = random.between(each.least, most);
    }
    return settings;
}

inline Blueprint random_blueprint(Random& random, RuleSet set, std::string_view symbols,
                                  Abilities abilities = Abilities::at_random) {
    Blueprint blueprint;
    blueprint.rules = rules_of(set);
    if (random.chance(50)) override_at_random(blueprint.rules, random);
    if (abilities == Abilities::at_random) grant_at_random(blueprint.rules, random);
    const int width = random.between(3, 16);
    const int height = random.between(3, 12);
    const int percent_filled = random.between(10, 55);
    TileMap& map = blueprint.map = TileMap(width, height);
    for (const Cell cell : map.cells()) {
        if (random.chance(cell.y == height - 1 ? 90 : percent_filled)) map.set(cell, random.pick(symbols));
        if (!map.info(cell).settings.empty() && random.chance(50))
            blueprint.settings.set(map.index_of(cell), random_settings(random, map.info(cell)));
    }
    const int start_column = random.between(0, width - 1);
    const Cell start = {start_column, random.between(0, height - 2)};
    map.set(start, '+');
    blueprint.settings.erase(map.index_of(start));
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
        for (const ActionInfo& info : action_table) {
            if (info.kind == ActionKind::move && random.chance(12)) input.*info.button = !(input.*info.button);
        }
        inputs.push_back(input);
    }
    return inputs;
}

}  // namespace inkhop::test
