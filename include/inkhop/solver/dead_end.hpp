#pragma once

#include <optional>
#include <vector>

#include "inkhop/sim/level.hpp"

namespace inkhop {

struct SolveLimits;

/// How a hero is stranded.
struct Stranding {
    enum class Kind : std::uint8_t {
        shut_in,  ///< he can neither win nor die, but by `retry`
        lost,     ///< he cannot win, even by dying or with `retry`
    };

    Kind kind = Kind::shut_in;
    bool proved = false;  ///< or else a search from there ran out of states to try

    friend constexpr bool operator==(Stranding, Stranding) = default;
};

/// What he did last that could not be undone.
enum class DeadEndCause : std::uint8_t {
    pit,
    drop_without_key,
    hazard_defeated,
    key_spent,
    flag,
    flag_without_key,
    block_switch,
    hole,
    torn_tissue,
};

/// One way of being stranded in a level that can be won.
struct DeadEnd {
    DeadEndCause cause = DeadEndCause::pit;
    Cell point_of_no_return;
    Stranding stranding;
    std::vector<Input> inputs;  ///< they lead there from the state that was given
    std::vector<Cell> floors;   ///< where he was seen to stand after it
};

/// Whether the hero is stranded as he stands, in a level that was not lost from its start. A short look: nothing if
/// in doubt, or if a limit is met.
std::optional<Stranding> find_stranding(const Level& level, const SolveLimits& limits);

}  // namespace inkhop
