// Each stretch of the route is swapped for plainer ones of the same length. A swap is kept if the play that follows
// rejoins the old states, or stays near them and still wins. Most swaps fail, so no tick is played whose outcome is
// known; but each is still charged for, which keeps the route the same.

#include "search/tidy.hpp"

#include <cstdlib>
#include <unordered_map>
#include <utility>

#include "search/moves.hpp"

namespace inkhop {
namespace {

constexpr int most_tidying_ticks = 1'500'000;
constexpr int tidying_passes = 3;
/// The longest stretch that is rewritten at once, in runs of one input.
constexpr std::size_t most_runs_at_once = 8;
/// A rewritten route that strays this far from the old one is not followed to its end.
constexpr Fixed farthest_stray = pixels(64);

using Inputs = std::vector<Input>;

/// Plainer ways to spend the same ticks.
std::vector<Inputs> plainer_versions(std::span<const Input> stretch, Input before, Input after) {
    const auto each = [&](const auto& change) {
        Inputs version(stretch.begin(), stretch.end());
        for (std::size_t tick = 0; tick < version.size(); ++tick) change(version[tick], tick);
        return version;
    };
    int net = 0;
    for (const Input input : stretch) net += sign_of(input.tilt);
    const auto way = static_cast<std::int8_t>(sign_of(net) * Input::full_tilt);
    const auto moving = static_cast<std::size_t>(std::abs(net));
    const auto early = [&](std::size_t tick) { return tick < moving ? way : std::int8_t{0}; };
    const auto late = [&](std::size_t tick) { return early(stretch.size() - 1 - tick); };
    return {
        each([&](Input& input, std::size_t tick) { input = {early(tick)}; }),
        each([&](Input& input, std::size_t tick) { input = {late(tick)}; }),
        each([&](Input& input, std::size_t tick) { input.tilt = early(tick); }),
        each([&](Input& input, std::size_t tick) { input.tilt = late(tick); }),
        each([&](Input& input, std::size_t /*tick*/) { input = {input.tilt}; }),
        each([&](Input& input, std::size_t /*tick*/) { input.ink = false; }),
        each([&](Input& input, std::size_t /*tick*/) { input = before; }),
        each([&](Input& input, std::size_t /*tick*/) { input = after; }),
    };
}

class Tidier {
public:
    Tidier(const Level& start, Inputs route, const SolveOptions& options, SearchBudget& budget)
        : level_(start), route_(std::move(route)), options_(options), budget_(budget), states_{start.state()} {
        budget.check_memory(route_.size() * sizeof(LevelState) * 2);
        record_from(0, route_.size());
    }

    Inputs tidy() {
        bool changed = true;
        for (int pass = 0; pass < tidying_passes && changed; ++pass) {
            changed = false;
            for (std::size_t first = 0; first < route_.size() && ticks_spent_ < most_tidying_ticks;
                 first = run_end(first)) {
                changed = tidy_at(first) || changed;
            }
        }
        return route_;
    }

private:
    std::size_t run_end(std::size_t tick) const {
        const auto differs = [&](Input input) { return input != route_[tick]; };
        if (tick >= route_.size()) return route_.size();
        return static_cast<std::size_t>(
            std::find_if(route_.begin() + static_cast<std::ptrdiff_t>(tick), route_.end(), differs) - route_.begin());
    }

    Input input_at(std::size_t tick) const { return tick < route_.size() ? route_[tick] : Input{}; }

    /// Tries the longest stretches first.
    bool tidy_at(std::size_t first) {
        std::vector<std::size_t> ends = {run_end(first)};
        while (ends.size() < most_runs_at_once && ends.back() < route_.size()) ends.push_back(run_end(ends.back()));
        std::reverse(ends.begin(), ends.end());
        for (const std::size_t end : ends) {
            const std::span<const Input> old = std::span(route_).subspan(first, end - first);
            const Input before = first > 0 ? route_[first - 1] : Input{};
            const int old_cost = cost_of(before, old, input_at(end));
            for (const Inputs& version : plainer_versions(old, before, input_at(end))) {
                if (cost_of(before, version, input_at(end)) >= old_cost || !keeps_hold(version)) continue;
                if (!still_wins(first, version)) continue;
                std::copy(version.begin(), version.end(), route_.begin() + static_cast<std::ptrdiff_t>(first));
                record_from(first, end);
                return true;
            }
        }
        return false;
    }

    static int cost_of(Input before, std::span<const Input> stretch, Input after) {
        int cost = 0;
        for (const Input input : stretch) {
            if (input != before) cost += change_cost_ticks(std::exchange(before, input), input);
        }
        return cost + change_cost_ticks(before, after);
    }

    bool keeps_hold(const Inputs& version) const {
        const auto hold = static_cast<std::size_t>(options_.hold_ticks);
        for (std::size_t tick = 0; hold > 1 && tick < version.size(); ++tick) {
            if (version[tick] != version[tick - tick % hold]) return false;
        }
        return true;
    }

    void step(Input input) {
        ++ticks_spent_;
        budget_.count_chore();
        level_.step(input);
    }

    /// The same for all swaps that give the same route.
    static std::uint64_t swap_key(std::size_t first, std::span<const Input> version) {
        std::uint64_t key = first;
        for (const Input input : version)
            key = mixed(key, (input.tilt * 4 + static_cast<int>(input.vertical)) * 4 + input.jump * 2 + input.ink);
        return key;
    }

    bool still_wins(std::size_t first, const Inputs& version) {
        const auto known = static_cast<std::size_t>(
            std::mismatch(version.begin(), version.end() - 1, route_.begin() + static_cast<std::ptrdiff_t>(first))
                .first -
            version.begin());
        ticks_spent_ += static_cast<int>(known);
        const std::span<const Input> rest = std::span(version).subspan(known);
        first += known;

        Failure& failure = failures_[swap_key(first, rest)];
        const auto is_newer = [&](int edition) { return edition > failure.edition; };
        const auto seen = editions_.begin() + static_cast<std::ptrdiff_t>(first);
        if (failure.ticks > 0 && failure.ticks < editions_.end() - seen &&
            std::none_of(seen, seen + failure.ticks + 1, is_newer)) {
            ticks_spent_ += failure.ticks;
            return false;
        }
        const int spent = ticks_spent_;
        const bool wins = plays_to_win(first, rest);
        failure = {wins ? 0 : ticks_spent_ - spent, edition_};
        return wins;
    }

    bool plays_to_win(std::size_t first, std::span<const Input> version) {
        const LevelState& goal = states_.back();
        const std::size_t end = first + version.size();
        level_.restore(states_[first]);
        for (std::size_t tick = first; tick < route_.size() && !level_.won(); ++tick) {
            step(tick < end ? version[tick - first] : route_[tick]);
            const LevelState& old = states_[tick + 1];
            if (level_.state().deaths > old.deaths) return false;
            if (tick + 1 < end) continue;
            if (level_.state() == old) return true;
            const Vec2i stray = level_.player().position() - old.player.position();
            if (std::abs(stray.x) > farthest_stray || std::abs(stray.y) > 2 * farthest_stray) return false;
        }
        return level_.won() && (!options_.all_stars || level_.state().stars == goal.stars);
    }

    /// Brings `states_` up to date with a route that has changed from `first` to `end`, and cuts it at the win.
    void record_from(std::size_t first, std::size_t end) {
        ++edition_;
        states_.resize(route_.size() + 1);
        editions_.resize(states_.size());
        editions_[first] = edition_;
        level_.restore(states_[first]);
        std::size_t tick = first;
        for (; tick < route_.size() && !level_.won(); ++tick) {
            if (tick >= end && level_.state() == states_[tick]) {
                ticks_spent_ += static_cast<int>(route_.size() - tick);
                return;
            }
            states_[tick] = level_.state();
            step(route_[tick]);
            editions_[tick + 1] = edition_;
        }
        states_[tick] = level_.state();
        route_.resize(tick);
        states_.resize(tick + 1);
        editions_.resize(tick + 1);
    }

    /// A swap that did not win. It need not be tried again until the route has changed where it was played.
    struct Failure {
        int ticks = 0;
        int edition = 0;
    };

    Level level_;
    Inputs route_;
    const SolveOptions& options_;
    SearchBudget& budget_;
    std::vector<LevelState> states_;  ///< before the route, and after each tick
    std::vector<int> editions_;       ///< in which each of those last changed
    int edition_ = 0;
    std::unordered_map<std::uint64_t, Failure> failures_;
    int ticks_spent_ = 0;
};

}  // namespace

std::vector<Input> tidy_route(const Level& start, std::vector<Input> route, const SolveOptions& options,
                              SearchBudget& budget) {
    return Tidier(start, std::move(route), options, budget).tidy();
}

}  // namespace inkhop
