#pragma once

#include <map>
#include <tuple>

#include "stance_graph.hpp"
#include "target.hpp"

namespace inkhop {

/// Estimates, from the sketch, how many ticks the hero is from a target.
class Guide {
public:
    /// How far everything is from one target.
    struct Field {
        StanceGraph::Distances by_stance;
        /// For where the sketch knows no way: through open cells, and more than any distance that it does know.
        std::vector<int> by_cell;
    };

    /// How many states the searches for one target have tried in each cell, by `Sketch::index_of`.
    using Wear = std::vector<int>;

    Guide(const Level& level, Effort& effort);

    const Sketch& sketch() const { return sketch_; }
    const StanceGraph& graph() const { return graph_; }
    /// The stances in which the hero touches the target.
    std::vector<StanceGraph::Id> stances_at(const Target& target) const;

    /// `opened` holds the doors that may be gone through, and nothing else.
    std::shared_ptr<const Field> field(const Target& target, const FlagSet& opened);
    /// Where searches have tried hard and got no farther, the sketch is probably wrong. This field leads elsewhere.
    std::shared_ptr<const Field> wary_field(const Target& target, const FlagSet& opened, const Wear& wear) const;
    int estimate(const Field& field, const Player& player) const;
    /// For a hero who has just come to `from` in the best way.
    int estimate(const Field& field, const Target& from) const;

    std::size_t bytes() const { return graph_.bytes() + fields_.size() * field_bytes_; }

private:
    std::shared_ptr<const Field> make_field(const Target& target, const FlagSet& opened,
                                            std::span<const int> tolls) const;
    std::vector<Cell> cells_of(const Target& target) const;
    std::vector<int> open_distances(const Target& target, const FlagSet& opened, int least) const;
    int estimate_in(const Field& field, Cell cell, const Stance& real) const;

    const Stage& stage_;
    Effort& effort_;
    Sketch sketch_;
    StanceGraph graph_;
    std::map<std::tuple<Target::Kind, std::size_t, std::uint64_t>, std::shared_ptr<const Field>> fields_;
    std::size_t field_bytes_ = 0;
};

/// The doors among what has been taken.
FlagSet opened_doors(const Stage& stage, const LevelState& state);

}  // namespace inkhop
