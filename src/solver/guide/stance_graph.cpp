#include "guide/stance_graph.hpp"

#include <array>
#include <cstdlib>
#include <numeric>
#include <unordered_map>

namespace inkhop {
namespace {

using StanceId = StanceGraph::Id;

constexpr std::size_t most_stances = 1'500'000;
constexpr std::size_t bytes_per_stance_found = 176;

/// Overrides that make him float give a cell thousands. Past this many, the most alike stands in for a new one.
constexpr int most_stances_in_cell = 96;

int unlikeness(const Stance& a, const Stance& b) {
    constexpr int other_kind = 1000;
    return 2 * std::abs(a.rise - b.rise) + std::abs(a.carry - b.carry) +
           (a.support != b.support || a.bottle != b.bottle ? other_kind : 0);
}

/// Follows the coarse model's moves, numbering stances in the order in which it meets them.
class StanceFinder {
public:
    StanceFinder(const CoarseMoveModel& model, SearchBudget& budget) : model_(model), budget_(budget) {}

    void spread_from(const Stance& seed) {
        if (stances.size() >= most_stances) return;
        number(seed);
        for (; followed_ < stances.size() && stances.size() < most_stances; ++followed_) {
            budget_.count_chore();
            budget_.check_memory(stances.size() * bytes_per_stance_found);
            const Stance from = stances[followed_];
            model_.visit_moves(from, [&](const Stance& to, int ticks) {
                moves.push_back({followed_, number(to), ticks});
            });
        }
    }

    std::vector<Stance> stances;
    std::vector<StanceGraph::Move> moves;

private:
    static constexpr StanceId none = std::numeric_limits<StanceId>::max();

    StanceId number(const Stance& stance) {
        const std::uint64_t kind = std::uint64_t{model_.index_of(stance.cell)} << 32U | stance.means();
        StanceId& newest = newest_of_kind_.try_emplace(kind, none).first->second;
        int crowd = 0;
        StanceId nearest = none;
        for (StanceId id = newest; id != none; id = older_of_kind_[id]) {
            if (stances[id] == stance) return id;
            if (crowd++ == 0 || unlikeness(stances[id], stance) < unlikeness(stances[nearest], stance)) nearest = id;
        }
        if (crowd >= most_stances_in_cell && stance.support == Support::none) return nearest;
        older_of_kind_.push_back(newest);
        newest = static_cast<StanceId>(stances.size());
        stances.push_back(stance);
        return newest;
    }

    const CoarseMoveModel& model_;
    SearchBudget& budget_;
    // A kind is a cell and what he has the means to do there.
    std::unordered_map<std::uint64_t, StanceId> newest_of_kind_;
    std::vector<StanceId> older_of_kind_;
    StanceId followed_ = 0;
};

}  // namespace

StanceGraph::StanceGraph(const Stage& stage, const CoarseMoveModel& model, const Stance& start, SearchBudget& budget)
    : model_(model), budget_(budget), cell_starts_(model.cell_count() + 1) {
    StanceFinder finder(model, budget);
    if (model.fits(start.cell, start.flipped)) finder.spread_from(start);
    // The coarse model may miss the way into a place, and should still know its way round there.
    for (const Cell cell : model.cells()) {
        budget.count_chore();
        if (model.offers(cell, Support::ground, start.flipped))
            finder.spread_from(model.settled({.flipped = start.flipped}, cell, Support::ground));
    }

    for (const Stance& stance : finder.stances) ++cell_starts_[model.index_of(stance.cell)];
    std::partial_sum(cell_starts_.begin(), cell_starts_.end(), cell_starts_.begin());
    stances_.resize(finder.stances.size());
    std::vector<Id> ids;
    ids.reserve(stances_.size());
    for (const Stance& stance : finder.stances) {
        ids.push_back(--cell_starts_[model.index_of(stance.cell)]);
        stances_[ids.back()] = stance;
    }
    for (Move& move : finder.moves) move = {ids[move.from], ids[move.to], move.ticks};
    leaving_ = link(finder.moves, &Move::from, &Move::to);
    entering_ = link(finder.moves, &Move::to, &Move::from);
    find_doors(stage);
}

StanceGraph::Links StanceGraph::link(std::span<const Move> moves, Id Move::*own, Id Move::*other) const {
    Links result{std::vector<Id>(stances_.size() + 1), std::vector<Links::Link>(moves.size())};
    for (const Move& move : moves) ++result.starts[move.*own];
    std::partial_sum(result.starts.begin(), result.starts.end(), result.starts.begin());
    for (const Move& move : moves) result.links[--result.starts[move.*own]] = {move.*other, move.ticks};
    return result;
}

void StanceGraph::find_doors(const Stage& stage) {
    doors_.assign(stances_.size(), -1);
    for (std::size_t id = 0; id < stances_.size(); ++id) {
        for (const Cell part : CellRange{stances_[id].cell.shifted(0, 1 - model_.body_rows()), stances_[id].cell}) {
            if (stage.map().is_door(part)) doors_[id] = static_cast<std::int16_t>(stage.id_at(part));
        }
    }
}

StanceGraph::Ids StanceGraph::stances_in(Cell cell) const {
    if (!model_.cells().contains(cell)) return {};
    return {cell_starts_[model_.index_of(cell)], cell_starts_[model_.index_of(cell) + 1]};
}

StanceGraph::Distances StanceGraph::distances(std::span<const Id> sources, Direction direction, const FlagSet& opened,
                                              std::span<const int> tolls) const {
    const Links& moves = direction == Direction::from_sources ? leaving_ : entering_;
    Distances result(stances_.size(), no_way);
    // Dijkstra's search. Moves are short, so a ring of lists, one for each distance, serves as its queue.
    std::array<std::vector<Id>, CoarseMoveModel::longest_move_ticks + highest_toll + 1> ring;
    ring.front().assign(sources.begin(), sources.end());
    for (const Id id : sources) result[id] = 0;
    for (int distance = 0, farthest = 0; distance <= farthest; ++distance) {
        std::vector<Id>& due = ring[static_cast<std::size_t>(distance) % ring.size()];
        for (const Id id : due) {
            if (result[id] != distance || (distance > 0 && doors_[id] >= 0 && !opened.contains(doors_[id]))) continue;
            budget_.count_chore();
            for (Id at = moves.starts[id]; at < moves.starts[id + 1]; ++at) {
                const Links::Link link = moves.links[at];
                const bool crosses = !tolls.empty() && stances_[link.other].cell != stances_[id].cell;
                const int further =
                    distance + link.ticks + (crosses ? tolls[model_.index_of(stances_[link.other].cell)] : 0);
                if (further >= result[link.other]) continue;
                result[link.other] = further;
                farthest = std::max(farthest, further);
                ring[static_cast<std::size_t>(further) % ring.size()].push_back(link.other);
            }
        }
        due.clear();
    }
    return result;
}

std::size_t StanceGraph::bytes() const {
    return stances_.size() * (sizeof(Stance) + 3 * sizeof(Id)) + cell_starts_.size() * 2 * sizeof(Id) +
           2 * leaving_.links.size() * sizeof(Links::Link);
}

}  // namespace inkhop
