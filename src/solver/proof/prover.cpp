#include "proof/prover.hpp"

#include <fmt/format.h>

#include <cmath>

#include "proof/classic_flood.hpp"

namespace inkhop {
namespace {

/// By `Obstacle`.
constexpr std::array<std::string_view, 5> obstacle_phrases = {
    "walled off",
    "behind a door for which no key can be had",
    "higher than the hero can get",
    "farther than the hero can jump",
    "beyond spikes that are too wide to jump",
};

/// An enemy that has been defeated stays so until the hero dies.
bool can_still_harm(const MoverRange& range, const LevelState& state) {
    const auto is_alive = [&](const Lane::Traveller& enemy) { return !state.defeated.contains(enemy.id); };
    if (range.kind == MoverKind::lift) return false;
    return !can_be_stomped(range.kind) || std::any_of(range.travellers.begin(), range.travellers.end(), is_alive);
}

bool could_kill_or_free(const Level& level, Cell cell) {
    const Stage& stage = level.stage();
    const Tile tile = stage.map().tile(cell);
    bool found = tile == Tile::exit || tile == Tile::spikes || cell.y == stage.map().height() - 1;
    visit_ranges(stage, stage.grid().box_of(cell),
                 [&](const MoverRange& range) { found = found || can_still_harm(range, level.state()); });
    return found;
}

}  // namespace

std::optional<Prover::Touched> Prover::flood(Obstacle respected) {
    if (scope_ == ProofScope::nothing) return std::nullopt;
    if (scope_ == ProofScope::walls_and_doors) respected = std::min(respected, Obstacle::doors);
    const TileMap& map = level_.map();
    Touched touched(map.cell_count());
    const auto mark = [&](Cell cell) {
        if (map.contains(cell)) touched[map.index_of(cell)] = true;
        return false;
    };
    std::vector<Level> starts = {level_};
    // When time runs out, all begins again.
    if (level_.rules().time_limit_ticks > 0) starts.emplace_back(level_).restart();
    if (starts.back().state() == level_.state()) starts.erase(starts.begin() + 1, starts.end());
    for (const Level& start : starts) {
        if (bounds_.hold()) {
            Flood(start, bounds_, respected, budget_).spread_with_deaths(mark);
        } else if (!level_.rules().is_classic() || !flood_classic(start, budget_, [&](Cell cell) { mark(cell); })) {
            return std::nullopt;
        }
    }
    return touched;
}

const std::optional<Prover::Touched>& Prover::strictest_flood() {
    if (!flooded_) strictest_ = flood(Obstacle::spikes);
    flooded_ = true;
    return strictest_;
}

std::vector<Cell> Prover::out_of_reach(std::span<const Cell> cells) {
    std::vector<Cell> found;
    const std::optional<Touched>& touched = strictest_flood();
    for (const Cell cell : cells) {
        const bool taken = level_.map().tile(cell) != Tile::exit && level_.is_taken(cell);
        if (touched && !taken && !(*touched)[level_.map().index_of(cell)]) found.push_back(cell);
    }
    return found;
}

/// The first obstacle that is enough by itself.
std::string_view Prover::obstacle_before(FunctionRef<bool(const Touched&)> is_cut_off) {
    if (level_.rules().is_classic()) return obstacle_phrases.front();
    for (const Obstacle obstacle : {Obstacle::walls, Obstacle::doors, Obstacle::height, Obstacle::distance}) {
        const std::optional<Touched> touched = flood(obstacle);
        if (touched && is_cut_off(*touched)) return obstacle_phrases[static_cast<std::size_t>(obstacle)];
    }
    return obstacle_phrases.back();
}

/// A flood that ends as soon as it can, for the usual level of which nothing is to be proved.
bool Prover::may_touch_exit() {
    if (scope_ != ProofScope::everything || !bounds_.hold()) return false;
    return Flood(level_, bounds_, Obstacle::spikes, budget_).spread_with_deaths([&](Cell cell) {
        return level_.map().tile(cell) == Tile::exit;
    });
}

/// When time runs out all begins again, so a level that is too long from its start is proved so only from there.
std::optional<std::string> Prover::why_too_slow() const {
    const int limit = level_.rules().time_limit_ticks;
    if (limit == 0 || scope_ != ProofScope::everything || !bounds_.hold() || level_.stage().exits().empty())
        return std::nullopt;
    Level fresh = level_;
    fresh.restart();
    if (fresh.state() != level_.state()) return std::nullopt;
    const Boxi hero = level_.hero_box();
    Fixed nearest = std::numeric_limits<Fixed>::max();
    for (const Cell exit : level_.stage().exits()) {
        const Boxi box = level_.stage().grid().box_of(exit);
        nearest = std::min(nearest, std::max({box.left - hero.right, hero.left - box.right, 0}));
    }
    const int least = bounds_.ticks_to_cross(nearest);
    if (least <= limit) return std::nullopt;
    return fmt::format("the time limit of {:g} s is too short, as running to the exit takes over {:.1f} s",
                       static_cast<double>(limit) / ticks_per_second, std::floor(10.0 * least / ticks_per_second) / 10);
}

std::optional<std::string> Prover::why_impossible(bool all_stars) {
    const std::vector<Cell>& exits = level_.stage().exits();
    const auto obstacle_before_all = [&](const std::vector<Cell>& cells) {
        return obstacle_before([&](const Touched& touched) {
            return std::none_of(cells.begin(), cells.end(),
                                [&](Cell cell) { return touched[level_.map().index_of(cell)]; });
        });
    };
    if (!exits.empty() && !all_stars && !flooded_ && may_touch_exit()) return why_too_slow();
    if (!exits.empty() && out_of_reach(exits).size() == exits.size()) {
        return fmt::format("{} is {}", exits.size() == 1 ? "the exit" : "every exit", obstacle_before_all(exits));
    }
    if (std::optional<std::string> reason = why_too_slow()) return reason;
    if (!all_stars && !exits.empty()) return std::nullopt;
    const std::vector<Cell> stars = out_of_reach(level_.stage().stars());
    if (stars.empty()) return std::nullopt;
    return fmt::format("a star is {}", obstacle_before_all({stars.front()}));
}

bool Prover::is_shut_in() {
    if (scope_ != ProofScope::everything || !bounds_.hold() || level_.rules().time_limit_ticks > 0 ||
        level_.stage().exits().empty() || level_.state().status != RunStatus::playing)
        return false;
    const auto gets_out = [&](const FlightBounds& bounds, bool by_bottle) {
        return Flood(level_, bounds, Obstacle::distance, budget_).spread_alive([&](Cell cell) {
            return could_kill_or_free(level_, cell) || (by_bottle && level_.map().tile(cell) == Tile::bottle);
        });
    };
    // A bottle that he cannot get to is no help.
    if (!level_.player().has_air_jump() && !gets_out(bounds_.without_bottles(), true)) return true;
    return level_.stage().has(Tile::bottle) && !gets_out(bounds_, false);
}

}  // namespace inkhop
