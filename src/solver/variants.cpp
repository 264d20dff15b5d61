#include "variants.hpp"

#include "proof/prover.hpp"
#include "route_facts.hpp"
#include "search/route_builder.hpp"
#include "search/tidy.hpp"

namespace inkhop {
namespace {

constexpr std::int64_t least_variant_states = 10'000;
constexpr std::int64_t variant_states_per_column = 100;
constexpr std::size_t most_doors_tried = 16;

std::optional<std::vector<Input>> quick_route(const Level& level, const SolveOptions& options, SearchBudget& budget) {
    if (!level.rules().is_classic() && Prover(level, budget).why_impossible(options.all_stars)) return std::nullopt;
    std::optional<std::vector<Input>> route;
    budget.within(least_variant_states + variant_states_per_column * level.map().width(), [&] {
        Coverage coverage(level.stage());
        SearchContext context(level, options.hold_ticks, budget, coverage);
        if (RouteBuilder builder(context, options.all_stars, 0); builder.run()) route = builder.route();
    });
    return route;
}

/// Whether a chain of cells within `area` that are not walls leads from the start to an exit.
bool is_joined_to_exit(const TileMap& map, Cell start, const CellRange& area, SearchBudget& budget) {
    std::vector<bool> seen(map.cell_count() + static_cast<std::size_t>(map.width()));
    std::vector<Cell> open = {start};
    while (!open.empty()) {
        budget.count_chore();
        const Cell cell = open.back();
        open.pop_back();
        if (!area.contains(cell) || (map.is_wall(cell) && !map.is_slope(cell))) continue;
        if (map.tile(cell) == Tile::exit) return true;
        const std::size_t index = map.index_of(cell.shifted(0, 1));
        if (seen[index]) continue;
        seen[index] = true;
        open.insert(open.end(), {cell.shifted(-1, 0), cell.shifted(1, 0), cell.shifted(0, -1), cell.shifted(0, 1)});
    }
    return false;
}

Blueprint with_door_bricked_up(const Stage& stage, Cell door) {
    Blueprint blueprint = stage.blueprint();
    for (const Cell cell : stage.map().cells()) {
        if (!stage.map().is_door(cell) || stage.id_at(cell) != stage.id_at(door)) continue;
        blueprint.map.set(cell, tile_info(Tile::solid).symbol);
        blueprint.settings.erase(blueprint.map.index_of(cell));
    }
    return blueprint;
}

}  // namespace

std::optional<std::vector<Input>> route_without_clock(const Level& level, const SolveOptions& options,
                                                      SearchBudget& budget) {
    // The kit's monsters are recorded only as far as the time limit.
    if (level.rules().time_limit_ticks == 0 || level.rules().is_kit()) return std::nullopt;
    if (Level(level.blueprint()).state() != level.state()) return std::nullopt;
    Blueprint blueprint = level.blueprint();
    blueprint.rules.time_limit_ticks = 0;
    const Level untimed(std::move(blueprint));
    std::optional<std::vector<Input>> route = quick_route(untimed, options, budget);
    if (!route) return std::nullopt;
    return tidy_route(untimed, std::move(*route), options, budget);
}

std::vector<Cell> find_bypassed_doors(const Level& level, SearchBudget& budget) {
    const Stage& stage = level.stage();
    const CellRange inside = stage.map().cells();
    const CellRange with_sky = {inside.first.shifted(0, -1), inside.last};
    std::vector<Cell> bypassed;
    if (stage.doors().empty() || !is_joined_to_exit(stage.map(), stage.start(), inside, budget)) return bypassed;
    for (const Cell door : std::span(stage.doors()).first(std::min(stage.doors().size(), most_doors_tried))) {
        Blueprint bricked = with_door_bricked_up(stage, door);
        if (is_joined_to_exit(bricked.map, stage.start(), inside, budget) ||
            !is_joined_to_exit(bricked.map, stage.start(), with_sky, budget))
            continue;
        const Level variant(std::move(bricked));
        const std::optional<std::vector<Input>> route = quick_route(variant, {}, budget);
        if (route && facts_of(variant, *route).leaves_map) bypassed.push_back(door);
    }
    return bypassed;
}

}  // namespace inkhop
