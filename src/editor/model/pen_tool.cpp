#include "inkhop/editor/model/pen_tool.hpp"

#include <algorithm>
#include <cstdlib>

#include "inkhop/editor/model/legend_edits.hpp"
#include "inkhop/sim/pen_lines.hpp"

namespace inkhop {
namespace {

/// How many of the last cells a step may take back.
constexpr std::size_t wet_pen_cells = 3;

/// How far along its line the pen looks for a place to cross it.
constexpr int crossing_reach = 4;

Vec2i way_between(Cell from, Cell to) {
    return {to.x - from.x, to.y - from.y};
}

int steps_between(Cell one, Cell other) {
    return std::max(std::abs(one.x - other.x), std::abs(one.y - other.y));
}

}  // namespace

PenStroke::PenStroke(const ParsedLevelFile::Ptr& level, Cell first) : grid_(level->grid()) {
    Speller speller(level);
    ink_ = speller.character_for({tile_info(Tile::line).symbol});
    level_ = speller.finish();
    step_to(first);
}

void PenStroke::draw_toward(Cell cell) {
    if (!follow(cell) && cross_toward(cell)) follow(cell);
}

bool PenStroke::follow(Cell hand) {
    const std::vector<Cell> path = cells_along(cells_.empty() ? hand : cells_.back(), hand);
    return std::all_of(path.begin(), path.end(), [this](Cell next) { return step_to(next); });
}

/// Only a square crossing of a straight stretch is no tangle of forks.
bool PenStroke::cross_toward(Cell hand) {
    std::vector<std::size_t> places;
    for (std::size_t at = 1; at + wet_pen_cells < cells_.size(); ++at) {
        const bool straight = way_between(cells_[at - 1], cells_[at]) == way_between(cells_[at], cells_[at + 1]);
        if (straight && steps_between(cells_[at], cells_.back()) <= crossing_reach) places.push_back(at);
    }
    const auto detour = [&](std::size_t at) {
        return std::pair(steps_between(cells_.back(), cells_[at]) + steps_between(cells_[at], hand), at);
    };
    std::sort(places.begin(), places.end(), [&](std::size_t a, std::size_t b) { return detour(a) < detour(b); });
    for (const std::size_t at : places) {
        const Cell centre = cells_[at];
        const Vec2i along = way_between(centre, cells_[at + 1]);
        for (const Vec2i across : {Vec2i{along.y, -along.x}, Vec2i{-along.y, along.x}}) {
            const auto past = [&](Cell cell) {
                return (cell.x - centre.x) * across.x + (cell.y - centre.y) * across.y;
            };
            if (past(cells_.back()) >= 0 || past(hand) < 2) continue;
            PenStroke tried = *this;
            if (!tried.cross_at(centre, across)) continue;
            *this = std::move(tried);
            return true;
        }
    }
    return false;
}

bool PenStroke::cross_at(Cell centre, Vec2i way) {
    if (cells_.back() != centre.shifted(way * -1) && !follow(centre.shifted(way * -2))) return false;
    for (int step = cells_.back() == centre.shifted(way * -1) ? 0 : -1; step <= 2; ++step) {
        if (!is_free(centre.shifted(way * step))) return false;
        push(centre.shifted(way * step));
    }
    constexpr int reach = 4;
    constexpr Cell middle{reach, reach};
    const TileMap map = map_round(centre, reach);
    const PenLines lines(map, level_->blueprint().rules.grid());
    for (const Cell cell : CellRange{{1, 1}, {2 * reach - 1, 2 * reach - 1}}) {
        if (cell != middle && lines.join_count(cell) > 2) return false;
    }
    return lines.join_count(middle) == 4 && lines.joins(middle.shifted(way), way) &&
           lines.join_count(middle.shifted(way * -1)) == 2 && lines.join_count(middle.shifted(way * 2)) == 1;
}

/// A small map, on which to ask the game itself how the cells join.
TileMap PenStroke::map_round(Cell centre, int reach) const {
    TileMap map(2 * reach + 1, 2 * reach + 1);
    for (const Cell cell : map.cells()) {
        const TileInfo* info = level_->tile_of(grid_.at(cell.shifted(centre.x - reach, centre.y - reach)));
        if (info != nullptr) map.set(cell, info->symbol);
    }
    return map;
}

bool PenStroke::is_free(Cell cell) const {
    const Tile tile = level_->blueprint().map.tile(cell);
    return grid_.cells().contains(cell) && (tile == Tile::empty || tile == Tile::scenery || tile == Tile::line);
}

bool PenStroke::step_to(Cell cell) {
    if (!is_free(cell)) return false;
    const auto wet = cells_.end() - static_cast<std::ptrdiff_t>(std::min(cells_.size(), wet_pen_cells));
    const auto joint = std::find_if(wet, cells_.end(), [&](Cell each) { return steps_between(each, cell) <= 1; });
    const std::vector<Cell> cut(joint == cells_.end() || *joint == cell ? joint : joint + 1, cells_.end());
    for (std::size_t count = cut.size(); count > 0; --count) pop();
    push(cell);
    if (cells_.size() == 1 || joins_cleanly()) return true;
    pop();
    for (const Cell each : cut) push(each);
    return false;
}

bool PenStroke::joins_cleanly() const {
    constexpr Cell middle{2, 2};
    const Cell tip = cells_.back();
    const Cell previous = cells_[cells_.size() - 2];
    const TileMap map = map_round(tip, middle.x);
    const PenLines lines(map, level_->blueprint().rules.grid());
    const bool branches = cells_.size() == 2 && level_->blueprint().map.tile(previous) == Tile::line;
    if (branches) return true;
    const auto forks = [&](Vec2i way) { return lines.joins(middle, way) && lines.join_count(middle.shifted(way)) > 2; };
    return lines.joins(middle, way_between(tip, previous)) && lines.join_count(middle) <= 2 &&
           std::none_of(eight_ways.begin(), eight_ways.end(), forks);
}

void PenStroke::push(Cell cell) {
    cells_.push_back(cell);
    if (level_->blueprint().map.tile(cell) != Tile::line) grid_.set(cell, ink_);
}

/// A line that has closed into a ring is in its first cell twice.
void PenStroke::pop() {
    const Cell cell = cells_.back();
    cells_.pop_back();
    if (std::find(cells_.begin(), cells_.end(), cell) == cells_.end()) grid_.set(cell, level_->grid().at(cell));
}

}  // namespace inkhop
