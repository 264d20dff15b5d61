#pragma once

#include "search_budget.hpp"

namespace inkhop {

/// Whether that input is a fresh press of jump or ink.
bool is_press(const Player& hero, Input input);
/// On ground that will not dry up, on a ladder, or in a pen line.
bool has_footing(const Player& hero);

/// A quick measure may come out lower, but never higher.
enum class SlackEffort : std::uint8_t { quick, full };

/// Measures the slack of the presses in a stretch of play.
class SlackGauge {
public:
    /// `inputs` are played from `from`, which is a state of `level`. They must outlive this.
    SlackGauge(const Level& level, const LevelState& from, std::span<const Input> inputs, SearchBudget& budget);

    /// The ticks on which a button is pressed, in order.
    const std::vector<int>& presses() const { return presses_; }
    /// Counts no further than `enough`. Nothing if the stretch ends before he has come to a safe footing.
    std::optional<PressSlack> measure(int press, int enough, SlackEffort effort = SlackEffort::full);

private:
    Level level_;
    std::span<const Input> inputs_;
    SearchBudget& budget_;
    std::vector<LevelState> states_;  ///< before each input, and after the last
    std::vector<int> presses_;
};

/// Of a route that wins.
RouteSlack measure_slack(const Level& level, std::vector<Input> route, SearchBudget& budget);

inline int least_slack_of(const RouteSlack& route) {
    return route.tightest ? route.tightest->ticks : most_slack_ticks;
}

}  // namespace inkhop
