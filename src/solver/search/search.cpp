// A best-first search over real states. From each state it holds each useful input until the state is no longer like
// the one it began in (StateClassifier), which gives a lead. Leads are ranked by the ticks spent so far, plus twice
// the guide's estimate of what is left, plus a charge for each earlier visit to the same cell and situation; that
// charge is what gets it out of places where the guide is wrong. When it has made no progress for a while, every other
// lead is chosen for novelty alone. A lead keeps only its parent and its input, and is played again when its turn
// comes.

#include "search/search.hpp"

#include <deque>
#include <queue>

#include "guide/itinerary_progress.hpp"
#include "search/hash_counter.hpp"
#include "search/moves.hpp"
#include "slack/slack_gauge.hpp"

namespace inkhop {
namespace {

/// How much more the way ahead counts than the way behind. Above 100, speed is bought with a longer route.
constexpr int haste_percent = 200;
// What each earlier visit adds to a state's rank, in hundredths of a tick, so that the search leaves a dead end.
constexpr int situation_visit_cost = 200;
constexpr int cell_visit_cost = 20;
/// After this many states without progress, every other state is chosen only for being new.
constexpr int states_before_roaming = 2000;
constexpr int cell_visits_per_situation_visit = 8;

/// A press that has been too tight for this many landings is given up, with every flight from it.
constexpr int most_tight_landings = 2;

// In ticks.
constexpr int longest_stride_ticks = 64;
constexpr int longest_wait_ticks = 60 * ticks_per_second;
constexpr int dearest_wait_cost = 24;
constexpr int ladder_jump_cost = 40;
constexpr int stray_door_cost = 400;
constexpr int death_cost = 600;
constexpr int stuck_pin_gain = 80;

FlagSet doors_open_in_any(const Stage& stage, std::span<const LevelState> states) {
    FlagSet opened;
    for (const Cell door : stage.doors()) {
        const auto is_open = [&](const LevelState& state) { return state.taken.contains(stage.id_at(door)); };
        if (std::any_of(states.begin(), states.end(), is_open)) opened.insert(stage.id_at(door));
    }
    return opened;
}

class Search {
public:
    Search(SearchContext& context, const SearchTask& task)
        : context_(context),
          task_(task),
          level_(context.level),
          progress_(level_.stage(), context.guide, context.fights, task.itinerary,
                    doors_open_in_any(level_.stage(), task.origins), task.tries_by_cell),
          step_ticks_(std::max(task.resolution.step_ticks / context.hold_ticks, 1) * context.hold_ticks) {}

    SearchResult run() {
        for (const LevelState& origin : task_.origins) add_origin(origin);
        for (std::size_t origin = 0; origin < task_.origins.size() && !finished_; ++origin)
            expand(static_cast<Index>(origin));
        while (!finished_ && stale_ < task_.patience) {
            const bool roam = progress_.legs() == 0 || (stale_ > states_before_roaming && stale_ % 2 == 0);
            const std::optional<Index> next = take_next(roam ? newest_ : nearest_);
            if (!next) return result(true);
            expand(*next);
        }
        return result(false);
    }

private:
    using Index = std::uint32_t;
    static constexpr Index no_parent = std::numeric_limits<Index>::max();

    /// An input, held from a state that has been visited.
    struct Stride {
        Index parent = no_parent;
        Input input;
        std::uint16_t ticks = 0;
    };
    struct Visit {
        LevelState state;
        Stride stride;
        int cost = 0;
        int leg = 0;
        std::uint64_t inventory = 0;  ///< a hash of the keys taken and the doors opened
        int unjudged_ticks = 0;       ///< since the earliest press whose slack is not yet known, or 0
        Index press = 0;              ///< the visit that that press led to
        int tight_landings = 0;       ///< if this is such a visit
    };
    /// A state that is yet to be visited. Most never are, so it is played again then rather than kept.
    struct Lead {
        Stride stride;
        int cost;
        std::uint64_t key;
    };
    /// The least rank comes first, and on a tie the earliest lead.
    using Queue = std::priority_queue<std::pair<int, Index>, std::vector<std::pair<int, Index>>, std::greater<>>;

    const LevelState& state() const { return level_.state(); }

    bool tells_things_apart() const { return progress_.legs() > 0 || task_.is_goal; }

    std::uint64_t inventory() const {
        const Stage& stage = level_.stage();
        // Roaming the whole level anew for each set of keys would take too long.
        if (stage.doors().empty() || !tells_things_apart()) return 0;
        std::uint64_t hash = 0;
        for (const std::vector<Cell>* cells : {&stage.keys(), &stage.doors()}) {
            for (const Cell cell : *cells) hash = level_.is_taken(cell) ? mixed(hash, stage.id_at(cell)) : hash;
        }
        return hash;
    }

    StateClassifier::Keys keys_now(int leg, std::uint64_t inventory) {
        const Cell flag = task_.deaths == Deaths::allowed ? state().respawn_cell : Cell{};
        const auto progress = (std::int64_t{leg} * TileMap::max_width + flag.x) * TileMap::max_height + flag.y;
        const PageChanges& changes = state().changes;
        if (changes != PageChanges{})
            inventory = mixed(inventory + (tells_things_apart() ? changes.torn.digest() : 0), changes.flipped.bits());
        return context_.classifier.keys_of(state(), task_.resolution, mixed(inventory, progress));
    }

    void add_origin(const LevelState& origin) {
        level_.restore(origin);
        visits_.push_back({origin, {}, 0, progress_.current_leg(origin, 0), inventory()});
        context_.coverage.note(origin, {});
    }

    std::optional<Index> take_next(Queue& queue) {
        for (; !queue.empty(); queue.pop()) {
            const Lead& lead = leads_[queue.top().second];
            if (seen_.count(lead.key) != 0 || follows_tight_press(visits_[lead.stride.parent])) continue;
            const Index next = visit(lead.stride, lead.cost);
            queue.pop();
            return next;
        }
        return std::nullopt;
    }

    Index visit(const Stride& stride, int cost) {
        const Visit& parent = visits_[stride.parent];
        level_.restore(parent.state);
        for (int tick = 0; tick < stride.ticks; ++tick) context_.coverage.note(state(), level_.step(stride.input));
        const bool same_things = state().taken.digest() == parent.state.taken.digest();
        const bool unjudged = parent.unjudged_ticks > 0 || is_press(parent.state.player, stride.input);
        visits_.push_back({state(), stride, cost, progress_.current_leg(state(), parent.leg),
                           same_things ? parent.inventory : inventory(),
                           unjudged ? parent.unjudged_ticks + stride.ticks : 0,
                           parent.unjudged_ticks > 0 ? parent.press : static_cast<Index>(visits_.size())});
        return static_cast<Index>(visits_.size() - 1);
    }

    /// The way there, from its origin or from the first visit that is at least `ticks` before it.
    SearchPath path_to(Index at, std::size_t ticks = std::numeric_limits<std::size_t>::max()) const {
        SearchPath path;
        for (; visits_[at].stride.parent != no_parent && path.inputs.size() < ticks; at = visits_[at].stride.parent) {
            path.inputs.insert(path.inputs.end(), visits_[at].stride.ticks, visits_[at].stride.input);
        }
        std::reverse(path.inputs.begin(), path.inputs.end());
        path.origin = at;
        return path;
    }

    bool follows_tight_press(const Visit& visit) const {
        return visit.unjudged_ticks > 0 && visits_[visit.press].tight_landings >= most_tight_landings;
    }

    /// A press is judged once he has come to a footing after it.
    bool has_slack(Index index) {
        Visit& here = visits_[index];
        if (context_.least_slack <= 1 || here.unjudged_ticks == 0) return true;
        if (!has_footing(here.state.player) && here.state.status != RunStatus::won) return true;
        const int looked_back = here.unjudged_ticks + context_.least_slack;
        const SearchPath path = path_to(index, static_cast<std::size_t>(looked_back));
        SlackGauge gauge(level_, visits_[path.origin].state, path.inputs, context_.budget);
        const auto length = static_cast<int>(path.inputs.size());
        for (const int press : gauge.presses()) {
            if (press < length - here.unjudged_ticks) continue;
            const std::optional<PressSlack> slack = gauge.measure(press, context_.least_slack, SlackEffort::quick);
            if (slack && slack->ticks < context_.least_slack) {
                ++visits_[here.press].tight_landings;
                return false;
            }
            if (slack) continue;
            here.unjudged_ticks = length - press;
            return true;
        }
        here.unjudged_ticks = 0;
        return true;
    }

    void expand(Index index) {
        context_.budget.count_state();
        context_.budget.check_memory(bytes());
        if (!has_slack(index)) {
            ++stale_;
            return;
        }
        const Visit& from = visits_[index];
        level_.restore(from.state);
        const StateClassifier::Keys keys = keys_now(from.leg, from.inventory);
        seen_.add(keys.state);
        visit_counts_.add(keys.situation);
        weigh_progress(index, keys);
        if (level_.won()) return;
        if (from.state.player.on_ground()) try_waiting_for_pin(index);
        visit_useful_inputs(level_.stage(), from.state, context_.classifier.around(from.state), step_ticks_,
                            [&](Input input) {
                                if (!finished_) try_stride(index, input, keys.state);
                            });
    }

    void weigh_progress(Index index, const StateClassifier::Keys& keys) {
        const Visit& here = visits_[index];
        const Player& hero = here.state.player;
        const bool new_cell = visit_counts_.add(keys.cell) == 0;
        const bool further = progress_.legs() == 0 ? new_cell : here.leg > furthest_leg_;
        stale_ = further ? 0 : stale_ + 1;
        furthest_leg_ = std::max(furthest_leg_, here.leg);
        const bool stands = hero.on_firm_ground();
        if (!stands && !hero.climbing() && !level_.won()) return;
        if (task_.on_new_ground && stands && visit_counts_.add(mixed(keys.cell, -1)) == 0)
            task_.on_new_ground(here.state, [&] { return path_to(index); });

        const std::pair standing = {-here.leg, progress_.ticks_left(here.state, here.leg)};
        if (standing >= best_standing_) return;
        best_standing_ = standing;
        best_ = index;
        stale_ = 0;
        finished_ = here.leg == progress_.legs() && here.leg > 0;
    }

    /// Holds the input until the state is no longer like the one that it began in. Standing still goes on until
    /// it is like none that has been visited.
    void try_stride(Index index, Input input, std::uint64_t own_key) {
        const Visit& from = visits_[index];
        level_.restore(from.state);
        const int longest_wait = std::min(context_.classifier.around(from.state).period_ticks, longest_wait_ticks);
        bool still = false;
        for (int ticks = 0; ticks < longest_stride_ticks || (still && ticks < longest_wait);) {
            const Player before = state().player;
            for (int tick = 0; tick < step_ticks_ && !level_.won(); ++tick, ++ticks) level_.step(input);
            const Stride stride = {index, input, static_cast<std::uint16_t>(ticks)};
            if (task_.is_goal && task_.is_goal(state())) return finish_at(visit(stride, 0));
            if (state().deaths > from.state.deaths && task_.deaths == Deaths::shunned) return;

            const int leg = progress_.current_leg(state(), from.leg);
            if (level_.won()) return end_at_exit(stride, leg);
            const bool same_things = state().taken.digest() == from.state.taken.digest();
            const StateClassifier::Keys keys = keys_now(leg, same_things ? from.inventory : inventory());
            still = state().player == before;
            if (keys.state != own_key && seen_.count(keys.state) == 0) return add_lead(stride, leg, keys);
            if (still ? input != Input{} || !context_.classifier.is_worth_waiting(state()) : keys.state != own_key)
                return;
        }
    }

    /// The guide takes a pin for a step before it has fallen, so by itself it would never stand and let one land.
    void try_waiting_for_pin(Index index) {
        const Visit& from = visits_[index];
        const DroppedPins before = dropped_pins(level_.stage(), from.state);
        if (before.falling == 0) return;
        int ticks = 0;
        for (; dropped_pins(level_.stage(), state()).stuck == before.stuck; ticks += step_ticks_) {
            if (ticks >= longest_stride_ticks) return;
            for (int tick = 0; tick < step_ticks_; ++tick) level_.step({});
            if (state().status != RunStatus::playing) return;
        }
        const int leg = progress_.current_leg(state(), from.leg);
        add_lead({index, {}, static_cast<std::uint16_t>(ticks)}, leg, keys_now(leg, from.inventory));
    }

    void end_at_exit(const Stride& stride, int leg) {
        context_.coverage.note(state(), {});
        if (leg < progress_.legs() || leg == 0 || state().stars < task_.least_stars) return;
        if (const Index end = visit(stride, 0); has_slack(end)) finish_at(end);
    }

    void finish_at(Index index) {
        best_ = index;
        finished_ = true;
    }

    void add_lead(const Stride& stride, int leg, const StateClassifier::Keys& keys) {
        const int cost = visits_[stride.parent].cost + cost_of(stride, leg);
        const int in_situation = visit_counts_.count(keys.situation);
        const int in_cell = visit_counts_.count(keys.cell);
        const auto lead = static_cast<Index>(leads_.size());
        leads_.push_back({stride, cost, keys.state});
        newest_.emplace(offers_.add(keys.situation) * cell_visits_per_situation_visit + in_cell, lead);
        if (progress_.legs() == 0) return;
        const std::int64_t rank = std::int64_t{progress_.ticks_left(state(), leg)} * haste_percent +
                                  std::int64_t{in_situation} * situation_visit_cost +
                                  std::int64_t{in_cell} * cell_visit_cost;
        const int pins_gain = dropped_pins(level_.stage(), state()).stuck * stuck_pin_gain;
        nearest_.emplace(cost + static_cast<int>(rank / 100) - pins_gain, lead);
    }

    /// In ticks, for the stride that has just been played.
    int cost_of(const Stride& stride, int leg) const {
        const Visit& from = visits_[stride.parent];
        const bool resting = stride.input == Input{} && from.state.player.on_ground() && state().player.on_ground();
        int cost = (resting ? std::min((stride.ticks + 3) / 4, dearest_wait_cost) : stride.ticks) +
                   change_cost_ticks(from.stride.input, stride.input);
        if (from.state.player.climbing() && stride.input.jump) cost += ladder_jump_cost;
        if (state().keys.total() < from.state.keys.total() && leg == from.leg) cost += stray_door_cost;
        return cost + (state().deaths - from.state.deaths) * death_cost;
    }

    SearchResult result(bool exhausted) const {
        SearchPath path = path_to(best_);
        SearchResult found{path.origin, std::move(path.inputs), visits_[best_].leg, {}, exhausted, finished_};
        if (!finished_ && progress_.legs() > 0) found.tries_by_cell = tries_on(found.legs_done);
        return found;
    }

    Guide::TriesByCell tries_on(int leg) const {
        const CoarseMoveModel& model = context_.guide.model();
        Guide::TriesByCell tries_by_cell(model.cell_count());
        for (const Visit& tried : visits_) {
            const Cell cell = model.stance_of(tried.state).cell;
            if (tried.leg == leg && model.cells().contains(cell)) ++tries_by_cell[model.index_of(cell)];
        }
        return tries_by_cell;
    }

    std::size_t bytes() const {
        // A state may own a list of timers, and a queue may be about to double.
        constexpr std::size_t visit_bytes = sizeof(Visit) + 64;
        constexpr std::size_t lead_bytes = sizeof(Lead) + 5 * sizeof(Queue::value_type);
        return visits_.size() * visit_bytes + leads_.size() * lead_bytes + seen_.bytes() + visit_counts_.bytes() +
               offers_.bytes() + context_.guide.bytes();
    }

    SearchContext& context_;
    const SearchTask& task_;
    Level level_;
    ItineraryProgress progress_;
    int step_ticks_;

    std::deque<Visit> visits_;  ///< the origins come first
    std::deque<Lead> leads_;
    Queue nearest_;
    Queue newest_;
    HashCounter seen_;
    HashCounter visit_counts_;  ///< by cell and by situation
    HashCounter offers_;        ///< leads, by situation

    Index best_ = 0;
    std::pair<int, int> best_standing_ = {1, 0};
    int furthest_leg_ = 0;
    int stale_ = 0;  ///< states since the last progress
    bool finished_ = false;
};

}  // namespace

SearchResult search(SearchContext& context, const SearchTask& task) {
    return Search(context, task).run();
}

}  // namespace inkhop
