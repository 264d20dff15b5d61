#pragma once

#include <deque>
#include <unordered_map>
#include <unordered_set>

#include "search/search.hpp"

namespace inkhop {

/// All that a death leaves as it is and that bears on winning, as a hash: keys, doors, the flag and what it remembers.
std::uint64_t life_key(const Stage& stage, const LevelState& state);

/// The floors that the hero has stood on, and the ways between them that he has really taken. A floor is a cell,
/// together with what he holds and has changed. One state stands for each, and what is known of one state is taken to
/// hold for all: that can hide a dead end, but cannot make one up.
class FloorGraph {
public:
    using Id = std::uint32_t;
    /// The state that the level was given in.
    static constexpr Id start = 0;

    /// Inputs from the state of a floor.
    struct Way {
        Id from = start;
        std::vector<Input> inputs{};
    };
    /// The best that he is known to be able to do from a floor, without `retry`.
    enum class Prospect : std::uint8_t { unknown, can_die, can_win };
    struct Floor {
        LevelState state;
        Cell cell;
        Way way;
        std::uint64_t holding = 0;  ///< a hash of the keys taken and the doors opened
        bool is_waypoint = false;   ///< only a second state on another floor, kept for the ways that start from it
        Prospect prospect = Prospect::unknown;
        std::vector<Id> sources{};
        std::vector<Id> onward{};
    };
    /// The first time that he was seen with some `life_key`.
    struct Life {
        LevelState state;
        Way way;
        std::uint64_t key_before = 0;
    };

    explicit FloorGraph(SearchContext& context);

    /// Plays the inputs from that floor, and takes note of all that they show.
    void follow(Id from, std::span<const Input> inputs);
    /// Likewise, for inputs that end with him standing. Returns a floor with exactly that state.
    Id follow_to_waypoint(Id from, std::span<const Input> inputs);
    /// Tries the plain moves from each floor that has not had them, and from each that they lead to.
    void spread();
    void mark(Id id, Prospect prospect);

    Id size() const { return static_cast<Id>(floors_.size()); }
    const Floor& operator[](Id id) const { return floors_[id]; }
    const std::deque<Life>& lives() const { return lives_; }
    /// The floor that he stands on in that state, if it is known.
    std::optional<Id> find(const LevelState& state);
    Prospect prospect_of(const LevelState& state);
    std::vector<Input> inputs_from_start(const Way& way) const;

private:
    struct Move;
    /// A play that is being followed.
    struct Walk {
        Way way;
        std::optional<Id> last;  ///< the floor that he last stood on in this life
        std::optional<Cell> cell{};
        std::uint64_t life = 0;
    };

    Walk set_out(Id from);
    void step(Walk& walk, Input input);
    void arrive(Walk& walk);
    Id add(Walk& walk, bool is_waypoint);
    void link(Id from, Id to);
    void try_move(Id from, const Move& move);
    std::optional<Cell> floor_cell(const LevelState& state) const;
    std::uint64_t holding_of(const LevelState& state);
    std::uint64_t key_of(const LevelState& state, Cell cell);

    SearchContext& context_;
    Level level_;
    std::deque<Floor> floors_;
    std::unordered_map<std::uint64_t, Id> ids_;
    std::deque<Life> lives_;
    std::unordered_set<std::uint64_t> life_keys_;
    std::unordered_set<std::uint64_t> holdings_;
    Id spread_to_ = 0;
};

}  // namespace inkhop
