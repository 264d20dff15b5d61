// It keeps one state for each cell stood in with each inventory, and searches on from all of them at once: first with
// the plain moves of the floor graph, which are cheap, then with no target, and then for each thing that it has not
// touched and that no proof rules out.

#include "search/survey.hpp"

#include <set>

#include "search/route_builder.hpp"

namespace inkhop {
namespace {

constexpr int roaming_patience = 600;
constexpr int last_roaming_patience = 4'000;
constexpr std::int64_t patient_tour_states = 120'000;
constexpr int aiming_patience = 12'000;
constexpr std::size_t aiming_resolutions = 2;
/// Patience is halved for every so many things that are given up on.
constexpr int misses_per_halving = 3;
constexpr int least_aiming_patience = 1'000;

class Survey {
public:
    Survey(SearchContext& context, Prover& prover, FloorGraph& floors)
        : context_(context), prover_(prover), floors_(floors), stage_(context.level.stage()) {}

    void roam(std::span<const Input> route) {
        Level level = context_.level;
        grounds_.push_back(level.state());
        waypoints_.push_back(FloorGraph::start);
        floors_.follow(FloorGraph::start, route);
        SearchPath path = {grounds_.size() - 1, {}};
        for (const Input input : route) {
            context_.coverage.note(level.state(), level.step(input));
            path.inputs.push_back(input);
            if (note_ground(level.state(), [&] { return path; })) path = {grounds_.size() - 1, {}};
        }
        take_plain_moves();
        look_for({}, resolutions.front(), roaming_patience);
        take_plain_moves();
    }

    /// Roaming does not plan which key to take to which door. A tour of the stars does.
    void open_side_doors() {
        const auto is_open = [&](Cell door) { return was_opened(door); };
        if (!std::all_of(stage_.doors().begin(), stage_.doors().end(), is_open) && has_work_left()) tour();
    }

    /// The slow ways, for what aiming has missed and before the author is told of it.
    void try_harder() {
        if (!has_work_left()) return;
        look_for({}, resolutions.front(), last_roaming_patience);
        if (!stage_.doors().empty() && !toured_ && has_work_left()) tour();
        aim_at_all();
        if (has_work_left())
            context_.budget.within(patient_tour_states, [&] { RouteBuilder(context_, true, 1).run(); });
    }

    void aim_at_all() {
        aim_at(Target::Kind::key, stage_.keys());
        aim_at(Target::Kind::exit, stage_.exits());
        aim_at(Target::Kind::star, stage_.stars());
    }

    std::vector<Cell> unreached(Target::Kind kind, std::vector<Cell> cells) const {
        std::erase_if(cells, [&](Cell cell) { return is_reached({kind, cell}); });
        return cells;
    }

private:
    bool is_reached(const Target& target) const {
        return context_.coverage.touched(target.cell) || target.is_met(stage_, context_.level.state());
    }

    /// Whether anything is unreached that no proof rules out.
    bool has_work_left() {
        const auto is_left = [&](Target::Kind kind, const std::vector<Cell>& cells) {
            const std::vector<Cell> left = unreached(kind, cells);
            return !left.empty() && prover_.out_of_reach(left).size() < left.size();
        };
        return is_left(Target::Kind::key, stage_.keys()) || is_left(Target::Kind::exit, stage_.exits()) ||
               is_left(Target::Kind::star, stage_.stars());
    }

    void tour() {
        toured_ = true;
        RouteBuilder builder(context_, true, 0);
        builder.run();
        roam(builder.route());
    }

    void aim_at(Target::Kind kind, const std::vector<Cell>& cells) {
        const std::vector<Cell> hopeless = prover_.out_of_reach(cells);
        for (const Cell cell : cells) {
            const Target target = {kind, cell};
            if (is_reached(target) || std::find(hopeless.begin(), hopeless.end(), cell) != hopeless.end()) continue;
            const int patience =
                std::max(aiming_patience >> std::min(misses_ / misses_per_halving, 8), least_aiming_patience);
            for (std::size_t resolution = 0; resolution < aiming_resolutions && !is_reached(target); ++resolution) {
                look_for({target}, resolutions[resolution], patience);
            }
            if (!is_reached(target)) ++misses_;
        }
    }

    void take_plain_moves() {
        floors_.spread();
        for (; floors_seen_ < floors_.size(); ++floors_seen_) {
            if (!is_new_ground(floors_[floors_seen_].state)) continue;
            grounds_.push_back(floors_[floors_seen_].state);
            waypoints_.push_back(floors_seen_);
        }
    }

    bool was_opened(Cell door) const {
        return std::any_of(grounds_.begin(), grounds_.end(),
                           [&](const LevelState& state) { return state.taken.contains(stage_.id_at(door)); });
    }

    /// True only once for each.
    bool is_new_ground(const LevelState& state) {
        const std::optional<Cell> cell = context_.coverage.standing_cell(state.player);
        if (!cell || state.status != RunStatus::playing) return false;
        const std::uint64_t holding =
            mixed(mixed(opened_doors(stage_, state).digest(), state.keys.total()), state.changes.flipped.bits());
        const int means = (state.player.has_air_jump() ? 1 : 0) + (are_bosses_beaten(stage_, state) ? 0 : 2);
        return known_grounds_.insert(mixed(mixed(holding + means, cell->x), cell->y)).second;
    }

    /// Returns whether it is new.
    bool note_ground(const LevelState& state, FunctionRef<SearchPath()> path_there) {
        if (!is_new_ground(state)) return false;
        const SearchPath path = path_there();
        grounds_.push_back(state);
        waypoints_.push_back(floors_.follow_to_waypoint(waypoints_[path.origin], path.inputs));
        return true;
    }

    void look_for(Itinerary itinerary, const SearchResolution& resolution, int patience) {
        const std::vector<LevelState> origins = grounds_;
        search(context_,
               {origins, std::move(itinerary), resolution, patience, Deaths::shunned, 0, nullptr,
                [this](const LevelState& state, FunctionRef<SearchPath()> path) { note_ground(state, path); }});
    }

    SearchContext& context_;
    Prover& prover_;
    FloorGraph& floors_;
    const Stage& stage_;
    std::vector<LevelState> grounds_;        ///< one state for each cell stood in, with each set of keys and doors
    std::vector<FloorGraph::Id> waypoints_;  ///< of each of those
    std::set<std::uint64_t> known_grounds_;
    FloorGraph::Id floors_seen_ = 0;
    bool toured_ = false;
    int misses_ = 0;
};

}  // namespace

void survey(SearchContext& context, Prover& prover, std::span<const Input> route, FloorGraph& floors, Reach& reach) {
    const Stage& stage = context.level.stage();
    Survey surveyor(context, prover, floors);
    surveyor.roam(route);
    surveyor.open_side_doors();
    surveyor.aim_at_all();
    surveyor.try_harder();
    reach.unreached_keys = surveyor.unreached(Target::Kind::key, stage.keys());
    reach.unreached_exits = surveyor.unreached(Target::Kind::exit, stage.exits());
    reach.unreached_stars = surveyor.unreached(Target::Kind::star, stage.stars());
    reach.surveyed = true;
}

}  // namespace inkhop
