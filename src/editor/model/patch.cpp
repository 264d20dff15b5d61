#include "inkhop/editor/model/patch.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace inkhop {

Patch::Patch(Vec2i size)
    : size_(size),
      rows_(static_cast<std::size_t>(size.y),
            std::make_shared<std::u32string>(static_cast<std::size_t>(size.x), blank)) {}

void Patch::set(Cell cell, char32_t character) {
    if (!cells().contains(cell) || at(cell) == character) return;
    std::shared_ptr<std::u32string>& own = rows_[static_cast<std::size_t>(cell.y)];
    if (own.use_count() > 1) own = std::make_shared<std::u32string>(*own);
    (*own)[static_cast<std::size_t>(cell.x)] = character;
}

bool Patch::operator==(const Patch& other) const {
    if (size_ != other.size_) return false;
    for (int y = 0; y < size_.y; ++y) {
        if (!has_row_of(other, y)) return false;
    }
    return true;
}

Patch Patch::piece(const CellRange& range) const {
    Patch result(size_of(range));
    for (const Cell cell : result.cells()) result.set(cell, at(cell.shifted(range.first.x, range.first.y)));
    return result;
}

void Patch::fill(const CellRange& range, char32_t character) {
    for (const Cell cell : range.clipped_to(cells())) set(cell, character);
}

void Patch::draw_line(Cell from, Cell to, char32_t character) {
    for (const Cell cell : cells_along(from, to)) set(cell, character);
}

std::vector<Cell> Patch::flood(Cell seed, char32_t character) {
    const char32_t old = at(seed);
    std::vector<Cell> reached;
    if (old == character) return reached;
    const auto reach = [&](Cell cell) {
        if (!cells().contains(cell) || at(cell) != old) return;
        set(cell, character);
        reached.push_back(cell);
    };
    reach(seed);
    for (std::size_t done = 0; done < reached.size();) {
        const Cell cell = reached[done++];
        for (const Cell next : {cell.shifted(0, -1), cell.shifted(0, 1), cell.shifted(-1, 0), cell.shifted(1, 0)}) {
            reach(next);
        }
    }
    return reached;
}

void Patch::stamp(const Patch& piece, Cell corner) {
    for (const Cell cell : piece.cells()) {
        if (piece.at(cell) != blank) set(cell.shifted(corner.x, corner.y), piece.at(cell));
    }
}

std::vector<Cell> cells_along(Cell from, Cell to) {
    const Vec2i span{to.x - from.x, to.y - from.y};
    const int steps = std::max(std::abs(span.x), std::abs(span.y));
    const auto rounded = [steps](int length, int step) { return floor_div(2 * length * step + steps, 2 * steps); };
    std::vector<Cell> cells{from};
    for (int step = 1; step <= steps; ++step)
        cells.push_back(from.shifted(rounded(span.x, step), rounded(span.y, step)));
    return cells;
}

CellRange range_between(Cell one, Cell other) {
    return {{std::min(one.x, other.x), std::min(one.y, other.y)}, {std::max(one.x, other.x), std::max(one.y, other.y)}};
}

CellRange shifted(const CellRange& range, Vec2i by) {
    return {range.first.shifted(by.x, by.y), range.last.shifted(by.x, by.y)};
}

Vec2i size_of(const CellRange& range) {
    return {range.last.x - range.first.x + 1, range.last.y - range.first.y + 1};
}

Cell clamped_to(const CellRange& range, Cell cell) {
    return {std::clamp(cell.x, range.first.x, range.last.x), std::clamp(cell.y, range.first.y, range.last.y)};
}

}  // namespace inkhop
