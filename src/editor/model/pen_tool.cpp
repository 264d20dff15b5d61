#include "inkhop/editor/model/pen_tool.hpp"

#include <algorithm>
#include <cstdlib>

#include "inkhop/editor/model/legend_edits.hpp"
#include "inkhop/sim/pen_lines.hpp"

namespace inkhop {
namespace {

/// How many of the last cells a step may take back.
constexpr std::size_t wet_pen_cells = 3;

bool is_next_to(Cell one, Cell other) {
    return std::abs(one.x - other.x) <= 1 && std::abs(one.y - other.y) <= 1;
}

}  // namespace

PenStroke::PenStroke(const ParsedLevelFile::Ptr& level, Cell first) : grid_(level->grid()) {
    Speller speller(level);
    ink_ = speller.character_for({tile_info(Tile::line).symbol});
    level_ = speller.finish();
    step_to(first);
}

void PenStroke::draw_toward(Cell cell) {
    for (const Cell next : cells_along(cells_.empty() ? cell : cells_.back(), cell)) {
        if (!step_to(next)) return;
    }
}

bool PenStroke::is_free(Cell cell) const {
    const Tile tile = level_->blueprint().map.tile(cell);
    return grid_.cells().contains(cell) && (tile == Tile::empty || tile == Tile::scenery || tile == Tile::line);
}

bool PenStroke::step_to(Cell cell) {
    if (!is_free(cell)) return false;
    const auto wet = cells_.end() - static_cast<std::ptrdiff_t>(std::min(cells_.size(), wet_pen_cells));
    const auto joint = std::find_if(wet, cells_.end(), [&](Cell each) { return is_next_to(each, cell); });
    const std::vector<Cell> cut(joint == cells_.end() || *joint == cell ? joint : joint + 1, cells_.end());
    for (std::size_t count = cut.size(); count > 0; --count) pop();
    push(cell);
    if (cells_.size() == 1 || joins_cleanly()) return true;
    pop();
    for (const Cell each : cut) push(each);
    return false;
}

/// Asks the game itself, about the few cells round the tip.
bool PenStroke::joins_cleanly() const {
    constexpr Cell middle{2, 2};
    const Cell tip = cells_.back();
    const Cell previous = cells_[cells_.size() - 2];
    TileMap map(2 * middle.x + 1, 2 * middle.y + 1);
    for (const Cell cell : map.cells()) {
        const TileInfo* info = level_->tile_of(grid_.at(cell.shifted(tip.x - middle.x, tip.y - middle.y)));
        if (info != nullptr) map.set(cell, info->symbol);
    }
    const PenLines lines(map, level_->blueprint().rules.grid());
    const bool branches = cells_.size() == 2 && level_->blueprint().map.tile(previous) == Tile::line;
    if (branches) return true;
    const auto forks = [&](Vec2i way) { return lines.joins(middle, way) && lines.join_count(middle.shifted(way)) > 2; };
    return lines.joins(middle, {previous.x - tip.x, previous.y - tip.y}) && lines.join_count(middle) <= 2 &&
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
