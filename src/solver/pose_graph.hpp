#pragma once

#include <limits>
#include <span>

#include "effort.hpp"
#include "sketch.hpp"

namespace inkhop {

/// The poses of a sketch and the moves between them. Poses are numbered so that those of one cell are together.
class PoseGraph {
public:
    using Id = std::uint32_t;
    /// In ticks, for each pose.
    using Distances = std::vector<int>;
    static constexpr int no_way = std::numeric_limits<int>::max();

    enum class Direction : std::uint8_t { from_sources, to_sources };

    struct Ids {
        Id first = 0;
        Id end = 0;
    };

    /// On a vast map it covers only what is nearest to `start`.
    PoseGraph(const Stage& stage, const Sketch& sketch, const Pose& start, Effort& effort);

    const Pose& pose(Id id) const { return poses_[id]; }
    Ids poses_in(Cell cell) const;
    /// A way may begin or end in a door that is not among `opened`, but does not go through it.
    Distances distances(std::span<const Id> sources, Direction direction, const FlagSet& opened) const;
    std::size_t bytes() const;

    struct Move {
        Id from;
        Id to;
        int ticks;
    };

private:
    /// The moves that leave, or that enter, each pose.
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

    const Sketch& sketch_;
    Effort& effort_;
    std::vector<Pose> poses_;
    std::vector<Id> cell_starts_;
    std::vector<std::int16_t> doors_;  ///< the door that each pose is in, or -1
    Links leaving_;
    Links entering_;
};

}  // namespace inkhop
