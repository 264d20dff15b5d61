#pragma once

#include <limits>
#include <span>

#include "guide/coarse_move_model.hpp"
#include "search_budget.hpp"

namespace inkhop {

/// The stances of a coarse model and the moves between them. Stances are numbered so that those of one cell are
/// together.
class StanceGraph {
public:
    using Id = std::uint32_t;
    /// In ticks, for each stance.
    using Distances = std::vector<int>;
    static constexpr int no_way = std::numeric_limits<int>::max();

    static constexpr int highest_toll = 1023 - CoarseMoveModel::longest_move_ticks;

    enum class Direction : std::uint8_t { from_sources, to_sources };

    struct Ids {
        Id first = 0;
        Id end = 0;
    };

    /// On a vast map it covers only what is nearest to `start`.
    StanceGraph(const Stage& stage, const CoarseMoveModel& model, const Stance& start, SearchBudget& budget);

    const Stance& stance(Id id) const { return stances_[id]; }
    Ids stances_in(Cell cell) const;
    /// A way may begin or end in a door that is not among `opened`, but does not go through it.
    /// `tolls`, if any, are paid for crossing into each cell on the way from the sources.
    Distances distances(std::span<const Id> sources, Direction direction, const FlagSet& opened,
                        std::span<const int> tolls = {}) const;
    std::size_t bytes() const;

    struct Move {
        Id from;
        Id to;
        int ticks;
    };

private:
    /// The moves that leave, or that enter, each stance.
    struct Links {
        struct Link {
            Id other;
            int ticks;
        };
        std::vector<Id> starts;
        std::vector<Link> links;
    };

    Links link(std::span<const Move> moves, Id Move::*own, Id Move::*other) const;
    void find_doors(const Stage& stage);

    const CoarseMoveModel& model_;
    SearchBudget& budget_;
    std::vector<Stance> stances_;
    std::vector<Id> cell_starts_;
    std::vector<std::int16_t> doors_;  ///< the door that each stance is in, or -1
    Links leaving_;
    Links entering_;
};

}  // namespace inkhop
