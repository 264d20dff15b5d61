#include "guide/guide.hpp"

#include <cstdlib>

namespace inkhop {
namespace {

constexpr std::size_t most_kept_field_bytes = std::size_t{48} << 20;
/// What it costs to be where the coarse model knows no way on.
constexpr int lost_ticks = 120;
constexpr int walled_off_ticks = 100'000;
/// A cell that no search has got into costs more for every try made within this many cells of it.
constexpr int toll_cells = 3;
constexpr int tries_per_toll_tick = 2;

constexpr std::array<Cell, 4> cells_beside(Cell cell) {
    return {cell.shifted(-1, 0), cell.shifted(1, 0), cell.shifted(0, -1), cell.shifted(0, 1)};
}

}  // namespace

Guide::Guide(const Level& level, SearchBudget& budget)
    : stage_(level.stage()),
      budget_(budget),
      model_(stage_),
      graph_(stage_, model_, model_.stance_of(level.state()), budget) {}

std::vector<Cell> Guide::cells_of(const Target& target) const {
    if (target.kind == Target::Kind::any_exit) return stage_.exits();
    std::vector<Cell> cells = {target.cell};
    // A boss is found on its floor, wherever its letter stands.
    for (const Arena& arena : stage_.arenas()) {
        if (target.kind == Target::Kind::hit && arena.home == target.cell) cells.front().y = arena.cells.last.y;
    }
    // Of a vast door, a part will do.
    constexpr std::size_t most_door_cells = 64;
    for (std::size_t at = 0; target.kind == Target::Kind::door && at < std::min(cells.size(), most_door_cells); ++at) {
        for (const Cell next : cells_beside(cells[at])) {
            const bool known = std::find(cells.begin(), cells.end(), next) != cells.end();
            if (!known && stage_.map().is_door(next)) cells.push_back(next);
        }
    }
    return cells;
}

std::vector<StanceGraph::Id> Guide::stances_at(const Target& target) const {
    std::vector<StanceGraph::Id> stances;
    // If the coarse model cannot get him into its cell, he may still touch it with the top of his head.
    for (const int rows : {model_.body_rows() - 1, model_.body_rows()}) {
        for (const Cell cell : cells_of(target)) {
            for (const Cell feet : CellRange{cell, cell.shifted(0, rows)}) {
                const StanceGraph::Ids ids = graph_.stances_in(feet);
                for (StanceGraph::Id id = ids.first; id < ids.end; ++id) stances.push_back(id);
            }
        }
        if (!stances.empty()) break;
    }
    return stances;
}

std::shared_ptr<const Guide::Field> Guide::field(const Target& target, const FlagSet& opened) {
    const std::tuple key = {target.kind, model_.index_of(target.cell), opened.digest()};
    if (const auto found = fields_.find(key); found != fields_.end()) return found->second;
    if (fields_.size() * field_bytes_ > most_kept_field_bytes) fields_.clear();

    const std::shared_ptr<const Field> made = make_field(target, opened, {});
    field_bytes_ = (made->by_stance.size() + made->by_cell.size()) * sizeof(int);
    return fields_[key] = made;
}

std::shared_ptr<const Guide::Field> Guide::wary_field(const Target& target, const FlagSet& opened,
                                                      const TriesByCell& tries_by_cell) const {
    std::vector<int> tolls(tries_by_cell.size());
    for (const Cell cell : model_.cells()) {
        const int tries = tries_by_cell[model_.index_of(cell)];
        if (tries == 0) continue;
        const CellRange around = {cell.shifted(-toll_cells, -toll_cells), cell.shifted(toll_cells, toll_cells)};
        for (const Cell near : around.clipped_to(model_.cells())) tolls[model_.index_of(near)] += tries;
    }
    for (std::size_t cell = 0; cell < tolls.size(); ++cell) {
        tolls[cell] =
            tries_by_cell[cell] > 0 ? 0 : std::min(tolls[cell] / tries_per_toll_tick, StanceGraph::highest_toll);
    }
    return make_field(target, opened, tolls);
}

std::shared_ptr<const Guide::Field> Guide::field_to(const CellRange& area, const FlagSet& opened,
                                                    FunctionRef<bool(const Stance&)> wanted) const {
    std::vector<StanceGraph::Id> stances;
    for (const Cell cell : area.clipped_to(model_.cells())) {
        const StanceGraph::Ids ids = graph_.stances_in(cell);
        for (StanceGraph::Id id = ids.first; id < ids.end; ++id) {
            if (wanted(graph_.stance(id))) stances.push_back(id);
        }
    }
    Field made{graph_.distances(stances, StanceGraph::Direction::to_sources, opened)};
    // Where the coarse model knows no way, he still leans toward the area.
    made.by_cell.resize(model_.cell_count());
    for (const Cell cell : model_.cells()) {
        const int gap = std::max({area.first.x - cell.x, cell.x - area.last.x, 0}) +
                        std::max({area.first.y - cell.y, cell.y - area.last.y, 0});
        made.by_cell[model_.index_of(cell)] = lost_ticks + gap * model_.column_ticks();
    }
    return std::make_shared<const Field>(std::move(made));
}

std::shared_ptr<const Guide::Field> Guide::make_field(const Target& target, const FlagSet& opened,
                                                      std::span<const int> tolls) const {
    Field made{graph_.distances(stances_at(target), StanceGraph::Direction::to_sources, opened, tolls)};
    int farthest = 0;
    for (const int ticks : made.by_stance) farthest = std::max(farthest, ticks == StanceGraph::no_way ? 0 : ticks);
    made.by_cell = open_distances(target, opened, farthest + lost_ticks);
    return std::make_shared<const Field>(std::move(made));
}

std::vector<int> Guide::open_distances(const Target& target, const FlagSet& opened, int least) const {
    const TileMap& map = stage_.map();
    const int unseen = least + walled_off_ticks;
    std::vector<int> ticks(model_.cell_count(), unseen);
    std::vector<Cell> queue = cells_of(target);
    for (const Cell cell : queue) ticks[model_.index_of(cell)] = least;
    for (std::size_t at = 0; at < queue.size(); ++at) {
        budget_.count_chore();
        const Cell cell = queue[at];
        for (const Cell next : cells_beside(cell)) {
            if (!model_.cells().contains(next) || ticks[model_.index_of(next)] != unseen) continue;
            if ((map.is_wall(next) && !map.is_slope(next)) ||
                (map.is_door(next) && !opened.contains(stage_.id_at(next))))
                continue;
            ticks[model_.index_of(next)] = std::min(ticks[model_.index_of(cell)] + model_.column_ticks(), unseen - 1);
            queue.push_back(next);
        }
    }
    // What is walled off still leans toward the target.
    for (const Cell cell : model_.cells()) {
        int& own = ticks[model_.index_of(cell)];
        if (own != unseen) continue;
        own += (std::abs(cell.x - target.cell.x) + std::abs(cell.y - target.cell.y)) * model_.column_ticks();
    }
    return ticks;
}

int Guide::estimate_in(const Field& field, Cell cell, const Stance& real) const {
    if (!model_.cells().contains(cell)) return field.by_cell.front() + walled_off_ticks;
    int least = field.by_cell[model_.index_of(cell)];
    const StanceGraph::Ids ids = graph_.stances_in(cell);
    for (StanceGraph::Id id = ids.first; id < ids.end; ++id) {
        if (field.by_stance[id] >= least) continue;
        least = std::min(least, field.by_stance[id] + CoarseMoveModel::shortfall_ticks(real, graph_.stance(id)));
    }
    return least;
}

int Guide::estimate(const Field& field, const LevelState& state) const {
    const Player& player = state.player;
    const Stance real = model_.stance_of(state);
    const Boxi cell = stage_.grid().box_of(real.cell);
    const Boxi body = player.box(stage_.rules());
    // He is between two cells, and going by both makes every step toward the target count.
    const bool upright = player.climbing();
    const Fixed offset = upright ? body.bottom - cell.bottom : body.centre().x - cell.centre().x;
    const int part = std::min(std::abs(offset), cell.width()) * model_.column_ticks() / cell.width();
    const Cell other = upright ? real.cell.shifted(0, -1) : real.cell.shifted(offset < 0 ? -1 : 1, 0);
    return std::min(estimate_in(field, real.cell, real) + part,
                    estimate_in(field, other, real) + model_.column_ticks() - part);
}

int Guide::estimate(const Field& field, const Target& from) const {
    int least = field.by_cell[model_.index_of(from.cell)];
    for (const StanceGraph::Id id : stances_at(from)) least = std::min(least, field.by_stance[id]);
    return least;
}

FlagSet opened_doors(const Stage& stage, const LevelState& state) {
    FlagSet opened;
    for (const Cell door : stage.doors()) {
        if (state.taken.contains(stage.id_at(door))) opened.insert(stage.id_at(door));
    }
    return opened;
}

}  // namespace inkhop
