#pragma once

#include <array>
#include <unordered_map>
#include <vector>

#include "inkhop/core/hash.hpp"
#include "inkhop/sim/level.hpp"

namespace inkhop {

/// How closely a search looks. States that are alike to within these count as one.
struct SearchResolution {
    int step_ticks;  ///< how long an input is held
    Fixed position;
    float speed;  ///< in pixels a second
    int phase_ticks;
    int laps;  ///< how many rounds of the slowest mover nearby are told apart
};

/// From coarse to fine.
inline constexpr auto resolutions = std::to_array<SearchResolution>({
    {4, pixels(16), 240, 16, 1},
    {3, pixels(8), 160, 10, 2},
    {2, pixels(4), 100, 6, 3},
    {1, pixels(2), 50, 3, 4},
});

/// What matters to a hero in one cell.
struct Surroundings {
    int period_ticks = 0;        ///< of the slowest thing that moves nearby, or 0
    int quick_period_ticks = 0;  ///< likewise, among the cannons and what is hardly ever out of sight
    std::vector<int> enemies;    ///< those that can be defeated, among the patrols and the actors that begin here
    bool ladder = false;
    bool line = false;
};

/// The pins that he has brought down.
struct DroppedPins {
    int falling = 0;  ///< or about to
    int stuck = 0;
};
DroppedPins dropped_pins(const Stage& stage, const LevelState& state);

/// Tells which states are alike: by the hero and what moves near him, and not by the clock.
class StateClassifier {
public:
    /// Three ever narrower classes that a state is in.
    struct Keys {
        std::uint64_t cell;
        std::uint64_t situation;  ///< adds roughly what he is doing, and when
        std::uint64_t state;
    };

    explicit StateClassifier(const Stage& stage) : stage_(stage) {}

    const Surroundings& around(const LevelState& state);
    /// States with different `progress` are never alike.
    Keys keys_of(const LevelState& state, const SearchResolution& resolution, std::uint64_t progress);
    /// Whether standing still can lead to a state that is not alike.
    bool is_worth_waiting(const LevelState& state);

private:
    Surroundings look_around(Cell cell) const;
    Cell cell_of(const LevelState& state) const;
    bool slow_mover_in_sight(const LevelState& state) const;
    int phase_of(const LevelState& state, const Surroundings& near, const SearchResolution& resolution) const;
    std::uint64_t nearby_actors(const LevelState& state, const SearchResolution& resolution) const;
    std::uint64_t nearby_changes(const LevelState& state, const SearchResolution& resolution);

    const Stage& stage_;
    std::unordered_map<int, Surroundings> surroundings_;
};

/// Folds `value` into a well-mixed hash.
constexpr std::uint64_t mixed(std::uint64_t hash, std::int64_t value) {
    return scramble(hash * 31 + static_cast<std::uint64_t>(value) + 1);
}

}  // namespace inkhop
