#include "survey.hpp"

#include <set>

#include "tour.hpp"

namespace inkhop {
namespace {

constexpr int roaming_patience = 4'000;
constexpr int aiming_patience = 12'000;
constexpr std::size_t aiming_grains = 2;
/// Patience is halved for every so many things that are given up on.
constexpr int misses_per_halving = 3;
constexpr int least_aiming_patience = 1'000;

class Survey {
public:
    Survey(SearchKit& kit, Prover& prover) : kit_(kit), prover_(prover), stage_(kit.level.stage()) {}

    void roam(std::span<const Input> route) {
        Level level = kit_.level;
        grounds_.push_back(level.state());
        for (const Input input : route) {
            kit_.coverage.note(level.state(), level.step(input));
            if (!level.won()) note_ground(level.state());
        }
        look_for({}, grains.front(), roaming_patience);
    }

    /// Roaming does not plan which key to take to which door. A tour of the stars does.
    void open_side_doors() {
        const auto is_untouched = [&](Cell cell) { return !kit_.coverage.touched(cell) && !kit_.level.is_taken(cell); };
        const bool work_left = std::any_of(stage_.stars().begin(), stage_.stars().end(), is_untouched) ||
                               std::any_of(stage_.keys().begin(), stage_.keys().end(), is_untouched) ||
                               stage_.exits().size() > 1;
        if (stage_.doors().empty() || !work_left) return;
        Tour tour(kit_, true, 0);
        tour.run();
        roam(tour.route());
    }

    /// Returns those that it does not reach.
    std::vector<Cell> aim_at(Target::Kind kind, const std::vector<Cell>& cells) {
        const std::vector<Cell> hopeless = prover_.out_of_reach(cells);
        std::vector<Cell> left = cells;
        const auto is_reached = [&](Cell cell) {
            return kit_.coverage.touched(cell) || Target{kind, cell}.is_met(stage_, kit_.level.state());
        };
        for (const Cell cell : cells) {
            if (is_reached(cell) || std::find(hopeless.begin(), hopeless.end(), cell) != hopeless.end()) continue;
            const int patience =
                std::max(aiming_patience >> std::min(misses_ / misses_per_halving, 8), least_aiming_patience);
            for (std::size_t grain = 0; grain < aiming_grains && !is_reached(cell); ++grain) {
                look_for({{kind, cell}}, grains[grain], patience);
            }
            if (!is_reached(cell)) ++misses_;
        }
        std::erase_if(left, is_reached);
        return left;
    }

    /// One cell of each floor from which there is no way on.
    std::vector<Cell> traps() {
        std::set<std::pair<int, int>> trapped;
        for (const LevelState& state : grounds_) {
            const std::optional<Cell> cell = kit_.coverage.standing_cell(state.player);
            if (cell && prover_.is_trapped(state)) trapped.emplace(cell->y, cell->x);
        }
        std::vector<Cell> cells;
        for (const auto& [y, x] : trapped) {
            if (!trapped.contains({y, x - 1})) cells.push_back({x, y});
        }
        return cells;
    }

private:
    void note_ground(const LevelState& state) {
        const std::optional<Cell> cell = kit_.coverage.standing_cell(state.player);
        if (!cell || state.phase != Phase::playing) return;
        const std::uint64_t holding = mixed(opened_doors(stage_, state).digest(), state.keys);
        if (known_grounds_.insert(mixed(mixed(holding, cell->x), cell->y)).second) grounds_.push_back(state);
    }

    void look_for(Itinerary itinerary, const Grain& grain, int patience) {
        const std::vector<LevelState> origins = grounds_;
        search(kit_, {origins, std::move(itinerary), grain, patience, Deaths::shunned, 0, nullptr,
                      [this](const LevelState& state) { note_ground(state); }});
    }

    SearchKit& kit_;
    Prover& prover_;
    const Stage& stage_;
    std::vector<LevelState> grounds_;  ///< one state for each cell stood in, with each set of keys and doors
    std::set<std::uint64_t> known_grounds_;
    int misses_ = 0;
};

}  // namespace

void survey(SearchKit& kit, Prover& prover, std::span<const Input> route, Reach& reach) {
    const Stage& stage = kit.level.stage();
    Survey surveyor(kit, prover);
    surveyor.roam(route);
    surveyor.open_side_doors();
    std::vector<Cell> keys = surveyor.aim_at(Target::Kind::key, stage.keys());
    std::vector<Cell> exits = surveyor.aim_at(Target::Kind::exit, stage.exits());
    reach.unreached_stars = surveyor.aim_at(Target::Kind::star, stage.stars());
    std::erase_if(keys, [&](Cell key) { return kit.coverage.touched(key); });
    std::erase_if(exits, [&](Cell exit) { return kit.coverage.touched(exit); });
    reach.unreached_keys = std::move(keys);
    reach.unreached_exits = std::move(exits);
    if (!route.empty()) reach.traps = surveyor.traps();
    reach.surveyed = true;
}

}  // namespace inkhop
