// There are two ways to be stranded. A hero is shut in on a floor from which he can neither win nor die. And he is
// lost when what a death leaves him with (his flag, keys and doors) is such that no life wins. The floor graph has
// marked backward from each win and each death that it has seen, which clears nearly every floor and every life. Only
// from what is left is there a search, and each way that one finds clears more. What stays is blamed on the last thing
// that he did, on his way there, that could not be undone.

#include "dead_ends/dead_ends.hpp"

#include <cstdlib>
#include <map>
#include <set>

#include "dead_ends/way_out.hpp"
#include "inkhop/sim/replay.hpp"

namespace inkhop {
namespace {

using FloorId = FloorGraph::Id;
using Prospect = FloorGraph::Prospect;

constexpr std::size_t most_dead_ends = 20;
constexpr int door_seeking_patience = 600;
constexpr std::int64_t states_per_life = 100'000;
constexpr int most_vast_lives = 2;
/// How long a hero who has come back is given to land.
constexpr int landing_ticks = 30;

struct Blame {
    DeadEndCause cause = DeadEndCause::pit;
    Cell place;
};

bool is_fall(DeadEndCause cause) {
    return cause == DeadEndCause::pit || cause == DeadEndCause::drop_without_key ||
           cause == DeadEndCause::hazard_defeated;
}

bool is_beside(Cell floor, Cell door) {
    return std::abs(floor.x - door.x) <= 1 && std::abs(floor.y - door.y) <= 2;
}

class DeadEndFinder {
public:
    DeadEndFinder(SearchContext& context, FloorGraph& floors)
        : context_(context), stage_(context.level.stage()), floors_(floors) {}

    std::vector<DeadEnd> find() {
        floors_.spread();
        go_to_locked_doors();
        for (FloorId id = 0; id < floors_.size() && found_.size() < most_dead_ends; ++id) examine_floor(id);
        // The latest lives are nearest to the win, and each that is cleared shortens the search from those before.
        std::vector<std::size_t> doubtful;
        for (std::size_t life = floors_.lives().size(); life-- > 0;) {
            if (!is_soon_cleared(floors_.lives()[life])) doubtful.insert(doubtful.begin(), life);
        }
        for (const std::size_t life : doubtful) {
            if (found_.size() < most_dead_ends) examine_life(floors_.lives()[life]);
        }
        return std::move(found_);
    }

private:
    StateTest has_prospect(Prospect least) {
        return [this, least](const LevelState& state) { return floors_.prospect_of(state) >= least; };
    }

    bool is_locked(const LevelState& state, Cell door) const {
        return !state.taken.contains(stage_.id_at(door)) && state.keys[stage_.group_at(door)] == 0;
    }

    bool lacks_a_key(const LevelState& state) const {
        return std::any_of(stage_.doors().begin(), stage_.doors().end(), [&](Cell door) {
            return is_locked(state, door) && std::any_of(stage_.keys().begin(), stage_.keys().end(), [&](Cell key) {
                       return !state.taken.contains(stage_.id_at(key)) && stage_.group_at(key) == stage_.group_at(door);
                   });
        });
    }

    /// The plain moves stop at the first lift. A player who has missed a key goes on until he meets its door.
    void go_to_locked_doors() {
        std::map<std::uint64_t, std::vector<FloorId>> by_holding;
        for (FloorId id = 0; id < floors_.size(); ++id) {
            if (floors_[id].state.keys.total() == 0) by_holding[floors_[id].holding].push_back(id);
        }
        for (const auto& [holding, ids] : by_holding) {
            for (const Cell door : stage_.doors()) {
                const auto is_there = [&](FloorId id) { return is_beside(floors_[id].cell, door); };
                if (is_locked(floors_[ids.front()].state, door) && std::none_of(ids.begin(), ids.end(), is_there))
                    go_to_door(ids, door);
            }
        }
        floors_.spread();
    }

    void go_to_door(const std::vector<FloorId>& from, Cell door) {
        const Target target = {Target::Kind::door, door};
        const auto field = context_.guide.field(target, opened_doors(stage_, floors_[from.front()].state));
        const auto ticks_from = [&](FloorId id) { return context_.guide.estimate(*field, floors_[id].state); };
        const FloorId nearest = *std::min_element(from.begin(), from.end(),
                                                  [&](FloorId a, FloorId b) { return ticks_from(a) < ticks_from(b); });
        const SearchResult found =
            search(context_, {{&floors_[nearest].state, 1}, {target}, resolutions.front(), door_seeking_patience});
        floors_.follow(nearest, found.inputs);
    }

    void examine_floor(FloorId id) {
        const FloorGraph::Floor& floor = floors_[id];
        if (floor.prospect != Prospect::unknown || floor.is_waypoint || settled_.contains(id)) return;
        const WayOut way = find_way_out(context_, floor.state, has_prospect(Prospect::can_die));
        if (way.inputs) {
            floors_.follow(id, *way.inputs);
            return floors_.mark(id, Prospect::can_die);
        }
        std::vector<Cell> cells = settle_from(id);
        if (!way.stranding) return;
        std::vector<Input> inputs = floors_.inputs_from_start(floor.way);
        Blame blame = blame_for_floor(inputs);
        if (is_fall(blame.cause)) blame.place = edge_toward(blame.place, floor.cell);
        const auto is_at_locked_door = [&](Cell cell) {
            return std::any_of(stage_.doors().begin(), stage_.doors().end(),
                               [&](Cell door) { return is_beside(cell, door) && is_locked(floor.state, door); });
        };
        if (blame.cause == DeadEndCause::pit && lacks_a_key(floor.state) &&
            std::any_of(cells.begin(), cells.end(), is_at_locked_door))
            blame.cause = DeadEndCause::drop_without_key;
        report({blame.cause, blame.place, *way.stranding, std::move(inputs), std::move(cells)});
    }

    /// He may have jumped from well back on the ledge.
    Cell edge_toward(Cell ledge, Cell landing) const {
        const TileMap& map = stage_.map();
        const int way = sign_of(landing.x - ledge.x);
        while (ledge.x != landing.x && !map.is_solid(ledge.shifted(way, 0)) && map.can_stand_on(ledge.shifted(way, 1)))
            ledge.x += way;
        return ledge;
    }

    /// What lies beyond a floor with no way out needs no look of its own. Returns the cells of all that.
    std::vector<Cell> settle_from(FloorId first) {
        std::set<FloorId> seen;
        std::set<std::pair<int, int>> places;
        for (std::vector<FloorId> open = {first}; !open.empty();) {
            const FloorId id = open.back();
            open.pop_back();
            if (!seen.insert(id).second) continue;
            places.emplace(floors_[id].cell.y, floors_[id].cell.x);
            open.insert(open.end(), floors_[id].onward.begin(), floors_[id].onward.end());
        }
        settled_.insert(seen.begin(), seen.end());
        std::vector<Cell> cells;
        cells.reserve(places.size());
        for (const auto& [y, x] : places) cells.push_back({x, y});
        return cells;
    }

    /// The first lasting thing that he did after the last floor with a way out, or else that floor's edge.
    Blame blame_for_floor(std::span<const Input> inputs) {
        Level level = context_.level;
        Blame blame = {DeadEndCause::pit, stage_.start()};
        for (const Input input : inputs) {
            const Events events = level.step(input);
            const std::optional<FloorId> id = floors_.find(level.state());
            if (id && floors_[*id].prospect != Prospect::unknown)
                blame = {DeadEndCause::pit, floors_[*id].cell};
            else
                blame = blame_for_events(events, blame);
        }
        return blame;
    }

    Blame blame_for_events(const Events& events, Blame blame) const {
        for (const LevelEvent& event : events) {
            if (!is_fall(blame.cause)) break;
            const Cell cell = stage_.grid().cell_at(event.at);
            if (event.kind == EventKind::opened_door) blame = {DeadEndCause::key_spent, cell};
            if (event.kind == EventKind::flipped_switch) blame = {DeadEndCause::block_switch, cell};
            if (event.kind == EventKind::tore_tissue) blame = {DeadEndCause::torn_tissue, cell};
            if (event.kind == EventKind::went_through_hole)
                blame = {DeadEndCause::hole, stage_.other_hole(cell).value_or(cell)};
            if (event.kind == EventKind::stomped || event.kind == EventKind::struck_enemy)
                blame.cause = DeadEndCause::hazard_defeated;
        }
        return blame;
    }

    Level after_retry(const FloorGraph::Life& life) const {
        Level level = context_.level;
        level.restore(life.state);
        retry_from_flag(level);
        return level;
    }

    bool is_soon_cleared(const FloorGraph::Life& life) {
        Level level = after_retry(life);
        const LevelState reborn = level.state();
        for (int tick = 0; tick < landing_ticks && !level.player().on_ground(); ++tick) level.step({});
        if (floors_.prospect_of(level.state()) == Prospect::can_win) return true;
        const std::optional<std::vector<Input>> way =
            find_way_to_win(context_, reborn, has_prospect(Prospect::can_win));
        if (!way) return false;
        level.restore(reborn);
        for (const Input input : *way) {
            level.step(input);
            if (const std::optional<FloorId> id = floors_.find(level.state())) floors_.mark(*id, Prospect::can_win);
        }
        return true;
    }

    /// A level in which lives are too large to search through is not searched again and again.
    std::optional<Stranding> search_for_loss(const LevelState& reborn) {
        std::optional<Stranding> loss;
        const auto look = [&] { loss = find_loss(context_, reborn, has_prospect(Prospect::can_win)); };
        if (vast_lives_ < most_vast_lives && !context_.budget.within(states_per_life, look)) ++vast_lives_;
        return loss;
    }

    void examine_life(const FloorGraph::Life& life) {
        const std::uint64_t key = life_key(stage_, life.state);
        // He was stranded already, and that has been reported.
        if (lost_lives_.contains(life.key_before) || settled_.contains(life.way.from) || is_settled(life.state)) {
            lost_lives_.insert(key);
            return;
        }
        std::vector<Input> inputs = floors_.inputs_from_start(life.way);
        const Blame blame = blame_for_life(inputs);
        std::optional<Stranding> loss = Stranding{Stranding::Kind::lost, true};
        Level level = context_.level;
        level.restore(life.state);
        if (level.state().status != RunStatus::playing || !is_proved_lost(level, life.state, context_.budget)) {
            // The life that he is in may still win, so the way in goes on to the next.
            const std::vector<Input> retry = retry_from_flag(level);
            inputs.insert(inputs.end(), retry.begin(), retry.end());
            loss = search_for_loss(level.state());
        }
        if (!loss) return;
        lost_lives_.insert(key);
        const std::optional<FloorId> floor = floors_.find(life.state);
        report({blame.cause, blame.place, *loss, std::move(inputs), floor ? settle_from(*floor) : std::vector<Cell>()});
    }

    bool is_settled(const LevelState& state) {
        const std::optional<FloorId> id = floors_.find(state);
        return id && settled_.contains(*id);
    }

    /// The door that the last of the inputs opened, or else his flag.
    Blame blame_for_life(std::span<const Input> inputs) const {
        Level level = context_.level;
        Events last;
        play_through(level, inputs, [&](int /*tick*/, const Events& events) { last = events; });
        const Blame blame = blame_for_events(last, {});
        if (blame.cause == DeadEndCause::key_spent) return blame;
        return {lacks_a_key(level.state()) ? DeadEndCause::flag_without_key : DeadEndCause::flag,
                level.state().respawn_cell};
    }

    /// One pit is one dead end, from whichever side and with whatever in hand he falls in.
    void report(DeadEnd dead_end) {
        const auto is_same = [&](const DeadEnd& known) {
            if (!is_fall(known.cause) || !is_fall(dead_end.cause))
                return known.point_of_no_return == dead_end.point_of_no_return;
            return std::find_first_of(known.floors.begin(), known.floors.end(), dead_end.floors.begin(),
                                      dead_end.floors.end()) != known.floors.end();
        };
        if (std::none_of(found_.begin(), found_.end(), is_same)) found_.push_back(std::move(dead_end));
    }

    SearchContext& context_;
    const Stage& stage_;
    FloorGraph& floors_;
    std::set<FloorId> settled_;  ///< floors with no known way out, that need no further look
    std::set<std::uint64_t> lost_lives_;
    std::vector<DeadEnd> found_;
    int vast_lives_ = 0;  ///< whose search was dropped
};

}  // namespace

std::vector<DeadEnd> find_dead_ends(SearchContext& context, FloorGraph& floors) {
    // When time runs out, all begins again.
    if (context.level.rules().time_limit_ticks > 0) return {};
    return DeadEndFinder(context, floors).find();
}

}  // namespace inkhop
