#include "tour.hpp"

#include "plan.hpp"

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
    std::size_t grain;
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

/// Keys and stars are kept after a death, so dying can be the only way back. It is the last thing to try.
Deaths deaths_for(const Stage& stage, bool all_stars, int round) {
    const bool can_help = !stage.keys().empty() || !stage.checkpoints().empty() || stage.exits().empty();
    return can_help && !all_stars && round >= 2 ? Deaths::allowed : Deaths::shunned;
}

}  // namespace

Tour::Tour(SearchKit& kit, bool all_stars, int round)
    : kit_(kit),
      all_stars_(all_stars),
      round_(round),
      patience_(first_patience << std::min(round, last_doubling_round)),
      deaths_(deaths_for(kit.level.stage(), all_stars, round)) {}

bool Tour::run() {
    const Stage& stage = kit_.level.stage();
    plan_ = plan_itinerary(kit_.level, kit_.guide, errands_for(stage, all_stars_, round_));
    Itinerary fetched;
    while (const std::optional<Target> stuck_at = follow_plan()) {
        fetched.push_back(*stuck_at);
        const bool is_star = stuck_at->kind == Target::Kind::star;
        if (is_star) missed_stars_.push_back(stuck_at->cell);
        if (std::count(fetched.begin(), fetched.end(), *stuck_at) > most_fetches || !fetch(*stuck_at)) {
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

Level Tour::played() const {
    Level level = kit_.level;
    for (const Input input : route_) level.step(input);
    return level;
}

/// Returns the target that it got stuck before, if any.
std::optional<Target> Tour::follow_plan() {
    const LevelState here = played().state();
    Itinerary rest = plan_;
    std::erase_if(rest, [&](const Target& target) { return target.is_met(kit_.level.stage(), here); });
    if (rest.empty() || here.phase == Phase::won) return std::nullopt;
    const SearchResult found = search(kit_, {{&here, 1}, rest, grains.front(), patience_, deaths_});
    route_.insert(route_.end(), found.inputs.begin(), found.inputs.end());
    if (found.legs_done == std::ssize(rest)) return std::nullopt;
    wear_ = found.wear;
    return rest[static_cast<std::size_t>(found.legs_done)];
}

/// How many stars a route must have before it may win.
int Tour::stars_planned() const {
    const auto is_star = [](const Target& target) { return target.kind == Target::Kind::star; };
    return kit_.level.state().stars + static_cast<int>(std::count_if(plan_.begin(), plan_.end(), is_star));
}

Tour::Footholds Tour::footholds(int least_stars) const {
    Level level = kit_.level;
    Footholds found{{level.state()}, {0}};
    for (std::size_t ticks = 1; ticks <= route_.size(); ++ticks) {
        level.step(route_[ticks - 1]);
        const bool due = ticks - found.ticks.back() >= foothold_gap_ticks && level.player().on_ground() &&
                         ticks % static_cast<std::size_t>(kit_.hold_ticks) == 0;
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

bool Tour::fetch(const Target& target) {
    const Footholds from = footholds(target.is_exit() ? stars_planned() : 0);
    for (const Retry& retry : retries) {
        if (retry.first_round > round_) continue;
        const SearchResult found = search(kit_, {from.states,
                                                 {target},
                                                 grains[retry.grain],
                                                 patience_ * retry.patience,
                                                 deaths_,
                                                 stars_planned(),
                                                 retry.wary ? &wear_ : nullptr});
        if (found.legs_done == 0) {
            std::transform(wear_.begin(), wear_.end(), found.wear.begin(), wear_.begin(), std::plus());
            hopeless_ = found.exhausted && retry.grain == grains.size() - 1;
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
void Tour::move_up(const Target& target, const LevelState& from) {
    const auto own = std::find(plan_.begin(), plan_.end(), target);
    const auto first_unmet =
        std::find_if(plan_.begin(), own, [&](const Target& other) { return !other.is_met(kit_.level.stage(), from); });
    std::rotate(first_unmet, own, own + 1);
}

void Tour::take_up_neighbours(const Target& star) {
    const CellRange around = {star.cell.shifted(-neighbour_cells, -neighbour_cells),
                              star.cell.shifted(neighbour_cells, neighbour_cells)};
    for (const Cell missed : missed_stars_) {
        if (around.contains(missed))
            plan_.insert(std::find(plan_.begin(), plan_.end(), star) + 1, {Target::Kind::star, missed});
    }
    std::erase_if(missed_stars_, [&](Cell missed) { return around.contains(missed); });
}

}  // namespace inkhop
