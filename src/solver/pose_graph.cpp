#include "pose_graph.hpp"

#include <array>
#include <numeric>

namespace inkhop {
namespace {

using PoseId = PoseGraph::Id;

constexpr std::size_t most_poses = 1'500'000;
constexpr std::size_t bytes_per_pose_found = 160;

/// Follows the sketch's moves, numbering poses in the order in which it meets them.
class PoseFinder {
public:
    PoseFinder(const Sketch& sketch, Effort& effort)
        : sketch_(sketch), effort_(effort), newest_in_cell_(sketch.cell_count(), none) {}

    void spread_from(const Pose& seed) {
        if (poses.size() >= most_poses) return;
        number(seed);
        for (; followed_ < poses.size() && poses.size() < most_poses; ++followed_) {
            effort_.count_chore();
            effort_.check_memory(poses.size() * bytes_per_pose_found);
            const Pose from = poses[followed_];
            sketch_.visit_moves(from, [&](const Pose& to, int ticks) { moves.push_back({followed_, number(to), ticks}); });
        }
    }

    std::vector<Pose> poses;
    std::vector<PoseGraph::Move> moves;

private:
    static constexpr PoseId none = std::numeric_limits<PoseId>::max();

    PoseId number(const Pose& pose) {
        PoseId& newest = newest_in_cell_[sketch_.index_of(pose.cell)];
        for (PoseId id = newest; id != none; id = older_in_cell_[id]) {
            if (poses[id] == pose) return id;
        }
        older_in_cell_.push_back(newest);
        newest = static_cast<PoseId>(poses.size());
        poses.push_back(pose);
        return newest;
    }

    const Sketch& sketch_;
    Effort& effort_;
    std::vector<PoseId> newest_in_cell_;
    std::vector<PoseId> older_in_cell_;
    PoseId followed_ = 0;
};

}  // namespace

PoseGraph::PoseGraph(const Stage& stage, const Sketch& sketch, const Pose& start, Effort& effort)
    : sketch_(sketch), effort_(effort), cell_starts_(sketch.cell_count() + 1) {
    PoseFinder finder(sketch, effort);
    if (sketch.fits(start.cell)) finder.spread_from(start);
    // The sketch may miss the way into a place, and should still know its way round there.
    for (const Cell cell : sketch.cells()) {
        effort.count_chore();
        if (sketch.offers(cell, Perch::ground)) finder.spread_from({cell, Perch::ground});
    }

    for (const Pose& pose : finder.poses) ++cell_starts_[sketch.index_of(pose.cell)];
    std::partial_sum(cell_starts_.begin(), cell_starts_.end(), cell_starts_.begin());
    poses_.resize(finder.poses.size());
    std::vector<Id> ids;
    ids.reserve(poses_.size());
    for (const Pose& pose : finder.poses) {
        ids.push_back(--cell_starts_[sketch.index_of(pose.cell)]);
        poses_[ids.back()] = pose;
    }
    for (Move& move : finder.moves) move = {ids[move.from], ids[move.to], move.ticks};
    leaving_ = link(finder.moves, &Move::from, &Move::to);
    entering_ = link(finder.moves, &Move::to, &Move::from);
    find_doors(stage);
}

PoseGraph::Links PoseGraph::link(std::span<const Move> moves, Id Move::*own, Id Move::*other) const {
    Links result{std::vector<Id>(poses_.size() + 1), std::vector<Links::Link>(moves.size())};
    for (const Move& move : moves) ++result.starts[move.*own];
    std::partial_sum(result.starts.begin(), result.starts.end(), result.starts.begin());
    for (const Move& move : moves) result.links[--result.starts[move.*own]] = {move.*other, move.ticks};
    return result;
}

void PoseGraph::find_doors(const Stage& stage) {
    doors_.assign(poses_.size(), -1);
    for (std::size_t id = 0; id < poses_.size(); ++id) {
        for (const Cell part : CellRange{poses_[id].cell.shifted(0, 1 - sketch_.body_rows()), poses_[id].cell}) {
            if (stage.map().tile(part) == Tile::door) doors_[id] = static_cast<std::int16_t>(stage.id_at(part));
        }
    }
}

PoseGraph::Ids PoseGraph::poses_in(Cell cell) const {
    if (!sketch_.cells().contains(cell)) return {};
    return {cell_starts_[sketch_.index_of(cell)], cell_starts_[sketch_.index_of(cell) + 1]};
}

PoseGraph::Distances PoseGraph::distances(std::span<const Id> sources, Direction direction,
                                          const FlagSet& opened) const {
    const Links& moves = direction == Direction::from_sources ? leaving_ : entering_;
    Distances result(poses_.size(), no_way);
    // Dijkstra's search. Moves are short, so a ring of lists, one for each distance, serves as its queue.
    std::array<std::vector<Id>, Sketch::longest_move_ticks + 1> ring;
    ring.front().assign(sources.begin(), sources.end());
    for (const Id id : sources) result[id] = 0;
    for (int distance = 0, farthest = 0; distance <= farthest; ++distance) {
        std::vector<Id>& due = ring[static_cast<std::size_t>(distance) % ring.size()];
        for (const Id id : due) {
            if (result[id] != distance || (distance > 0 && doors_[id] >= 0 && !opened.contains(doors_[id]))) continue;
            effort_.count_chore();
            for (Id at = moves.starts[id]; at < moves.starts[id + 1]; ++at) {
                const Links::Link link = moves.links[at];
                const int further = distance + link.ticks;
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

std::size_t PoseGraph::bytes() const {
    return poses_.size() * (sizeof(Pose) + 3 * sizeof(Id)) + cell_starts_.size() * 2 * sizeof(Id) +
           2 * leaving_.links.size() * sizeof(Links::Link);
}

}  // namespace inkhop
