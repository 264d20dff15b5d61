#include "inkhop/generator/generate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <stdexcept>

#include "inkhop/solver/solve.hpp"
#include "styles.hpp"

namespace inkhop {
namespace {

/// The stars that the solver must take. Each costs it time, and those of a set piece lie on the way by design.
enum class CheckedStars : std::uint8_t { all, big };

struct StyleInfo {
    void (*draft)(Blueprint& blueprint, Vec2i size, int difficulty, Random& random);
    Vec2i least;
    Vec2i usual;
    Vec2i most;
    std::string_view title;
    CheckedStars checked_stars = CheckedStars::all;
};

template <TileMap (*make)(Vec2i, int, Random&)>
void draft_map(Blueprint& blueprint, Vec2i size, int difficulty, Random& random) {
    blueprint.map = make(size, difficulty, random);
}

void draft_flow(Blueprint& blueprint, Vec2i size, int difficulty, Random& random) {
    blueprint = make_flow(size, difficulty, random);
}

/// By `LevelStyle`. The largest sizes are those that can be solved while someone waits.
constexpr auto style_table = std::to_array<StyleInfo>({
    {draft_map<make_landscape>, least_landscape_size, {120, 18}, {2000, 200}, "Landscape"},
    {draft_map<make_arena>, least_arena_size, {30, 17}, {200, 100}, "Arena"},
    {draft_flow, least_flow_size, {300, 60}, {1000, 100}, "Flow", CheckedStars::big},
});

constexpr int most_drafts = 40;
/// A route that needs inputs no quicker than this is one that hands can follow.
constexpr int fair_hold_ticks = 5;
constexpr int least_states_per_draft = 40'000;
constexpr int states_per_column = 400;
/// Up to this many stars, all must be on one route. A larger level need only be won.
constexpr std::size_t most_checked_stars = 150;

Level without_small_stars(Blueprint blueprint) {
    for (const Cell cell : blueprint.map.cells()) {
        if (blueprint.map.tile(cell) == Tile::star) blueprint.map.set(cell, tile_info(Tile::empty).symbol);
    }
    return Level(std::move(blueprint));
}

/// The search is bounded by states and not by time, so that every machine keeps the same draft.
std::optional<std::vector<Input>> route_through(const Blueprint& blueprint, CheckedStars checked,
                                                const std::atomic<bool>* cancelled) {
    const Level level(blueprint);
    SolveOptions options{.hold_ticks = fair_hold_ticks};
    options.limits.budget = Seconds::max();
    options.limits.states = least_states_per_draft + states_per_column * blueprint.map.width();
    options.limits.cancelled = cancelled;
    Solution quickest = solve(level, options);
    if (quickest.verdict != Verdict::beatable) return std::nullopt;
    options.all_stars = true;
    const Level starry = checked == CheckedStars::big ? without_small_stars(blueprint) : level;
    const bool checks_stars = starry.stage().stars().size() <= most_checked_stars;
    if (checks_stars && solve(starry, options).verdict != Verdict::beatable) return std::nullopt;
    return std::move(quickest.inputs);
}

/// Half as long again as the solver took, in whole seconds.
int par_ticks_for(int ticks) {
    return (ticks * 3 / 2 / ticks_per_second + 2) * ticks_per_second;
}

}  // namespace

std::uint64_t fresh_seed() {
    return std::random_device()() % 1'000'000;
}

GeneratedLevel generate_with_route(const Recipe& recipe, const std::atomic<bool>* cancelled) {
    const StyleInfo& style = style_table[static_cast<std::size_t>(recipe.style)];
    const Vec2i size = recipe.size.value_or(style.usual);
    const std::string_view name = level_style_names[static_cast<std::size_t>(recipe.style)];
    if (size.x < style.least.x || size.y < style.least.y || size.x > style.most.x || size.y > style.most.y) {
        throw std::runtime_error(fmt::format("a size of {}x{} cannot work: the {} style takes from {}x{} to {}x{}",
                                             size.x, size.y, name, style.least.x, style.least.y, style.most.x,
                                             style.most.y));
    }
    Random random(recipe.seed);
    Blueprint blueprint;
    blueprint.theme = static_cast<Theme>(random.between(0, crayon_theme_count - 1));
    for (int draft = 0; draft < most_drafts; ++draft) {
        style.draft(blueprint, size, std::clamp(recipe.difficulty, 1, Recipe::hardest), random);
        std::optional<std::vector<Input>> route = route_through(blueprint, style.checked_stars, cancelled);
        if (cancelled != nullptr && *cancelled) throw std::runtime_error("the level is no longer wanted");
        if (!route) continue;
        blueprint.name = recipe.name.empty() ? fmt::format("{} {}", style.title, recipe.seed) : recipe.name;
        blueprint.par_ticks = par_ticks_for(static_cast<int>(route->size()));
        return {std::move(blueprint), std::move(*route)};
    }
    throw std::runtime_error(
        fmt::format("none of {} drafts from seed {} could be beaten; try another seed or a smaller size", most_drafts,
                    recipe.seed));
}

}  // namespace inkhop
