// The itinerary is searched in one go, coarsely. Where that gets stuck, the target in the way is fetched alone: from
// every foothold on the route so far, at finer resolutions, and with a guide that shuns where the tries went. A fetch
// that sets out from an earlier foothold cuts the route there, and the plan is reordered to match. A target that no
// fetch gets is dropped, so that the rest can still be tried.

#include "search/route_builder.hpp"

#include "guide/itinerary.hpp"

namespace inkhop {
namespace {

constexpr int first_patience = 5000;
constexpr int last_doubling_round = 10;
constexpr int foothold_gap_ticks = 24;
/// Two targets can each strand the other, so none is fetched more often than this.
constexpr int most_fetches = 3;
/// The way that is found to one star may serve for a missed one within this many cells.
constexpr int neighbour_cells = 6;

/// A second look at a target: a closer one, or one that looks for another way round.
struct Retry {
    std::size_t resolution;
    bool wary;
    int patience;  ///< as a multiple of the round's
    int first_round;
};

constexpr auto retries = std::to_array<Retry>({
    {0, true, 1, 0},
    {0, false, 3, 0},
    {0, true, 1, 0},
    {1, false, 2, 0},
    {0, true, 1, 0},
    {1, true, 1, 1},
    {2, false, 2, 1},
    {3, false, 2, 2},
});

Errands errands_for(const Stage& stage, bool all_stars, int round) {
    if (all_stars || stage.exits().empty()) return Errands::all_stars;
    return round % 2 == 0 ? Errands::needed_keys : Errands::all_keys;
}

/// Keys, stars and hits are kept after a death, so dying can be the only way on. It is the last thing to try.
Deaths deaths_for(const Stage& stage, bool all_stars, int round) {
    const bool can_help =
        !stage.keys().empty() || !stage.checkpoints().empty() || !stage.arenas().empty() || stage.exits().empty();
    return can_help && !all_stars && round >= RouteBuilder::first_round_with_deaths ? Deaths::allowed : Deaths::shunned;
}

}  // namespace

RouteBuilder::RouteBuilder(SearchContext& context, bool all_stars, int round)
    : context_(context),
      all_stars_(all_stars),
      round_(round),
      patience_(first_patience << std::min(round, last_doubling_round)),
      deaths_(deaths_for(context.level.stage(), all_stars, round)) {}

bool RouteBuilder::run(std::vector<Input> opening) {
    route_ = std::move(opening);
    const Stage& stage = context_.level.stage();
    plan_ = plan_itinerary(context_.level, context_.guide, errands_for(stage, all_stars_, round_));
    Itinerary fetched;
    while (const std::optional<Target> stuck_at = follow_plan()) {
        fetched.push_back(*stuck_at);
        const bool is_star = stuck_at->kind == Target::Kind::star;
        if (is_star) missed_stars_.push_back(stuck_at->cell);
        if (std::count(fetched.begin(), fetched.end(), *stuck_at) > most_fetches || !fetch(*stuck_at)) {
            // No route wins without every hit.
            if (stuck_at->kind == Target::Kind::hit) break;
            std::erase(plan_, *stuck_at);
        } else if (is_star) {
            missed_stars_.pop_back();
            take_up_neighbours(*stuck_at);
        }
    }
    const Level end = played();
    std::erase_if(missed_stars_, [&](Cell star) { return end.is_taken(star); });
    return end.won() && (!all_stars_ || end.state().stars == std::ssize(stage.stars()));
}

Level RouteBuilder::played() const {
    Level level = context_.level;
    for (const Input input : route_) level.step(input);
    return level;
}

/// Returns the target that it got stuck before, if any.
std::optional<Target> RouteBuilder::follow_plan() {
    const LevelState here = played().state();
    Itinerary rest = plan_;
    std::erase_if(rest, [&](const Target& target) { return target.is_met(context_.level.stage(), here); });
    if (rest.empty() || here.status == RunStatus::won) return std::nullopt;
    const SearchResult found = search(context_, {{&here, 1}, rest, resolutions.front(), patience_, deaths_});
    route_.insert(route_.end(), found.inputs.begin(), found.inputs.end());
    if (found.legs_done == std::ssize(rest)) return std::nullopt;
    tries_by_cell_ = found.tries_by_cell;
    return rest[static_cast<std::size_t>(found.legs_done)];
}

/// How many stars a route must have before it may win.
int RouteBuilder::stars_planned() const {
    const auto is_star = [](const Target& target) { return target.kind == Target::Kind::star; };
    return context_.level.state().stars + static_cast<int>(std::count_if(plan_.begin(), plan_.end(), is_star));
}

RouteBuilder::Footholds RouteBuilder::footholds(int least_stars) const {
    Level level = context_.level;
    Footholds found{{level.state()}, {0}};
    for (std::size_t ticks = 1; ticks <= route_.size(); ++ticks) {
        level.step(route_[ticks - 1]);
        const bool due = ticks - found.ticks.back() >= foothold_gap_ticks && level.player().on_ground() &&
                         ticks % static_cast<std::size_t>(context_.hold_ticks) == 0;
        if (!due && ticks < route_.size()) continue;
        found.states.push_back(level.state());
        found.ticks.push_back(ticks);
    }
    const auto first = std::find_if(found.states.begin(), found.states.end() - 1,
                                    [&](const LevelState& state) { return state.stars >= least_stars; });
    found.ticks.erase(found.ticks.begin(), found.ticks.begin() + (first - found.states.begin()));
    found.states.erase(found.states.begin(), first);
    return found;
}

bool RouteBuilder::fetch(const Target& target) {
    const Footholds from = footholds(target.is_exit() ? stars_planned() : 0);
    for (const Retry& retry : retries) {
        if (retry.first_round > round_) continue;
        const SearchResult found = search(context_, {from.states,
                                                     {target},
                                                     resolutions[retry.resolution],
                                                     patience_ * retry.patience,
                                                     deaths_,
                                                     stars_planned(),
                                                     retry.wary ? &tries_by_cell_ : nullptr});
        if (found.legs_done == 0) {
            std::transform(tries_by_cell_.begin(), tries_by_cell_.end(), found.tries_by_cell.begin(),
                           tries_by_cell_.begin(), std::plus());
            hopeless_ = found.exhausted && retry.resolution == resolutions.size() - 1;
            continue;
        }
        route_.resize(from.ticks[found.origin]);
        route_.insert(route_.end(), found.inputs.begin(), found.inputs.end());
        move_up(target, from.states[found.origin]);
        return true;
    }
    return false;
}

/// Puts the target before all that was still to do in that state.
void RouteBuilder::move_up(const Target& target, const LevelState& from) {
    const auto own = std::find(plan_.begin(), plan_.end(), target);
    const auto first_unmet = std::find_if(
        plan_.begin(), own, [&](const Target& other) { return !other.is_met(context_.level.stage(), from); });
    std::rotate(first_unmet, own, own + 1);
}

void RouteBuilder::take_up_neighbours(const Target& star) {
    const CellRange around = {star.cell.shifted(-neighbour_cells, -neighbour_cells),
                              star.cell.shifted(neighbour_cells, neighbour_cells)};
    for (const Cell missed : missed_stars_) {
        if (around.contains(missed))
            plan_.insert(std::find(plan_.begin(), plan_.end(), star) + 1, {Target::Kind::star, missed});
    }
    std::erase_if(missed_stars_, [&](Cell missed) { return around.contains(missed); });
}

}  // namespace inkhop
