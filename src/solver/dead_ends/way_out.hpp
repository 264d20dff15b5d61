#pragma once

#include "search/search.hpp"

namespace inkhop {

using StateTest = std::function<bool(const LevelState&)>;

/// What came of looking for a way on from a state. In doubt, neither is set.
struct WayOut {
    std::optional<std::vector<Input>> inputs{};
    std::optional<Stranding> stranding{};
};

/// Looks for a way to win, to die, or to come to a state that `is_known_way_out` accepts.
WayOut find_way_out(SearchContext& context, const LevelState& from, const StateTest& is_known_way_out);

/// A short search for a way to win in one life, or to come to a state that `is_known_to_win` accepts.
std::optional<std::vector<Input>> find_way_to_win(SearchContext& context, const LevelState& from,
                                                  const StateTest& is_known_to_win);

/// Whether no play from there wins, even with `retry`. Nothing if in doubt.
std::optional<Stranding> find_loss(SearchContext& context, const LevelState& from, const StateTest& is_known_to_win);

bool is_proved_lost(const Level& level, const LevelState& state, SearchBudget& budget);

/// Takes him back to his flag, and returns the inputs that did so.
std::vector<Input> retry_from_flag(Level& level);

}  // namespace inkhop
