#pragma once

#include <map>
#include <tuple>

#include "guide/stance_graph.hpp"
#include "guide/target.hpp"

namespace inkhop {

/// Estimates, from the coarse model, how many ticks the hero is from a target.
class Guide {
public:
    /// How far everything is from one target.
    struct Field {
        StanceGraph::Distances by_stance;
        /// For where the coarse model knows no way: through open cells, and more than any distance that it does know.
        std::vector<int> by_cell;
    };

    /// How many states the searches for one target have tried in each cell, by `CoarseMoveModel::index_of`.
    using TriesByCell = std::vector<int>;

    Guide(const Level& level, SearchBudget& budget);

    const CoarseMoveModel& model() const { return model_; }
    const StanceGraph& graph() const { return graph_; }
    /// The stances in which the hero touches the target.
    std::vector<StanceGraph::Id> stances_at(const Target& target) const;

    /// `opened` holds the doors that may be gone through, and nothing else.
    std::shared_ptr<const Field> field(const Target& target, const FlagSet& opened);
    /// Where searches have tried hard and got no farther, the coarse model is probably wrong. This field leads
    /// elsewhere.
    std::shared_ptr<const Field> wary_field(const Target& target, const FlagSet& opened,
                                            const TriesByCell& tries_by_cell) const;
    /// To the `wanted` stances in an area. It is not kept.
    std::shared_ptr<const Field> field_to(const CellRange& area, const FlagSet& opened,
                                          FunctionRef<bool(const Stance&)> wanted) const;
    int estimate(const Field& field, const LevelState& state) const;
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
    SearchBudget& budget_;
    CoarseMoveModel model_;
    StanceGraph graph_;
    std::map<std::tuple<Target::Kind, std::size_t, std::uint64_t>, std::shared_ptr<const Field>> fields_;
    std::size_t field_bytes_ = 0;
};

/// The doors among what has been taken.
FlagSet opened_doors(const Stage& stage, const LevelState& state);

}  // namespace inkhop
