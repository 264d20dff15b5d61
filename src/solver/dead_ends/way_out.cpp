// Without a proof, a hero is called stranded only if the coarsest search has tried every state that he can get into,
// and the finer ones, which may not get through them all, find no way either. Where there are too many states for
// that, nothing is said.

#include "dead_ends/way_out.hpp"

#include <set>

#include "dead_ends/floor_graph.hpp"
#include "guide/itinerary.hpp"
#include "proof/prover.hpp"

namespace inkhop {
namespace {

constexpr int glance_patience = 1'500;
constexpr int exhausting_patience = 25'000;
constexpr int finer_patience = 8'000;
/// A loss is not looked for through more lives than this.
constexpr std::size_t most_lives = 16;
/// What a look on behalf of a player may spend.
constexpr std::int64_t stranding_states = 80'000;

Level level_in(Level level, const LevelState& state) {
    level.restore(state);
    return level;
}

SearchResult seek(SearchContext& context, const LevelState& from, Itinerary itinerary, std::size_t resolution,
                  int patience, const StateTest& is_goal) {
    return search(context, {.origins = {&from, 1},
                            .itinerary = std::move(itinerary),
                            .resolution = resolutions[resolution],
                            .patience = patience,
                            .is_goal = is_goal});
}

Itinerary plan_from(SearchContext& context, const LevelState& from) {
    const Level level = level_in(context.level, from);
    const Errands errands = level.stage().exits().empty() ? Errands::all_stars : Errands::needed_keys;
    return plan_itinerary(level, context.guide, errands);
}

/// The result is `exhausted` if there is very probably no way to a goal.
SearchResult seek_everywhere(SearchContext& context, const LevelState& from, const StateTest& is_goal) {
    SearchResult coarse = seek(context, from, {}, 0, exhausting_patience, is_goal);
    if (!coarse.exhausted) return coarse;
    const Itinerary plan = plan_from(context, from);
    for (std::size_t resolution = 1; resolution < resolutions.size(); ++resolution) {
        SearchResult finer = seek(context, from, {}, resolution, finer_patience, is_goal);
        // A guided search spends its patience on the one jump that may matter.
        if (!finer.finished && !finer.exhausted && !plan.empty())
            finer = seek(context, from, plan, resolution, finer_patience, is_goal);
        if (finer.finished) return finer;
    }
    return coarse;
}

}  // namespace

bool is_proved_lost(const Level& level, const LevelState& state, SearchBudget& budget) {
    const Level there = level_in(level, state);
    return !level.rules().is_classic() && Prover(there, budget).why_impossible(false);
}

std::vector<Input> retry_from_flag(Level& level) {
    std::vector<Input> inputs;
    do {
        level.step(inputs.emplace_back(Input{.retry = level.state().status == RunStatus::playing}));
    } while (level.state().status == RunStatus::dying);
    return inputs;
}

WayOut find_way_out(SearchContext& context, const LevelState& from, const StateTest& is_known_way_out) {
    const StateTest is_out = [&](const LevelState& state) {
        return state.status != RunStatus::playing || is_known_way_out(state);
    };
    SearchResult found = seek(context, from, {}, 0, glance_patience, is_out);
    if (found.finished) return {std::move(found.inputs)};
    if (is_proved_lost(context.level, from, context.budget)) return {.stranding = {{Stranding::Kind::lost, true}}};
    const Level there = level_in(context.level, from);
    if (Prover(there, context.budget).is_shut_in()) return {.stranding = {{Stranding::Kind::shut_in, true}}};
    found = seek_everywhere(context, from, is_out);
    if (found.finished) return {std::move(found.inputs)};
    return found.exhausted ? WayOut{.stranding = {{Stranding::Kind::shut_in, false}}} : WayOut{};
}

std::optional<std::vector<Input>> find_way_to_win(SearchContext& context, const LevelState& from,
                                                  const StateTest& is_known_to_win) {
    const StateTest wins = [&](const LevelState& state) {
        return state.status == RunStatus::won || is_known_to_win(state);
    };
    SearchResult found = seek(context, from, plan_from(context, from), 0, glance_patience, wins);
    return found.finished ? std::optional(std::move(found.inputs)) : std::nullopt;
}

std::optional<Stranding> find_loss(SearchContext& context, const LevelState& from, const StateTest& is_known_to_win) {
    if (is_proved_lost(context.level, from, context.budget)) return Stranding{Stranding::Kind::lost, true};
    // He can retry at any time, so each key, door and flag that he comes to begins another life to look through.
    std::deque<LevelState> lives = {from};
    std::set<std::uint64_t> life_keys;
    const StateTest wins = [&](const LevelState& state) {
        if (state.status == RunStatus::won || is_known_to_win(state)) return true;
        if (life_keys.insert(life_key(context.level.stage(), state)).second) {
            Level next = level_in(context.level, state);
            retry_from_flag(next);
            if (next.player() != from.player || next.state().taken != from.taken ||
                next.state().changes != from.changes)
                lives.push_back(next.state());
        }
        return false;
    };
    // A way on is found far sooner by aiming for it than by looking everywhere.
    if (seek(context, from, plan_from(context, from), 0, finer_patience, wins).finished) return std::nullopt;
    for (std::size_t life = 0; life < lives.size(); ++life) {
        if (life == most_lives || !seek_everywhere(context, lives[life], wins).exhausted) return std::nullopt;
    }
    return Stranding{Stranding::Kind::lost, false};
}

std::optional<Stranding> find_stranding(const Level& level, const SolveLimits& limits) {
    // When time runs out, all begins again.
    if (level.rules().time_limit_ticks > 0 || level.state().status != RunStatus::playing) return std::nullopt;
    SearchBudget budget(limits);
    std::optional<Stranding> stranding;
    try {
        Level fresh = level;
        fresh.restart();
        if (is_proved_lost(level, level.state(), budget)) {
            if (is_proved_lost(level, fresh.state(), budget)) return std::nullopt;
            return Stranding{Stranding::Kind::lost, true};
        }
        budget.within(stranding_states, [&] {
            Coverage coverage(level.stage());
            SearchContext context(level, 1, budget, coverage);
            const StateTest nowhere = [](const LevelState& /*state*/) { return false; };
            stranding = find_way_out(context, level.state(), nowhere).stranding;
            const bool as_at_start = life_key(level.stage(), level.state()) == life_key(level.stage(), fresh.state());
            if (as_at_start || (!stranding && find_way_to_win(context, level.state(), nowhere))) return;
            if (const std::optional<Stranding> loss = find_loss(context, level.state(), nowhere)) stranding = loss;
        });
    } catch (const LimitMet&) {
        return stranding;
    }
    return stranding;
}

}  // namespace inkhop
