#include "inkhop/editor/model/patch.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace inkhop {

Patch Patch::piece(const CellRange& range) const {
    Patch result(size_of(range));
    for (const Cell cell : result.cells()) result.set(cell, at(cell.shifted(range.first.x, range.first.y)));
    return result;
}

void Patch::fill(const CellRange& range, char32_t character) {
    for (const Cell cell : range.clipped_to(cells())) set(cell, character);
}

void Patch::draw_line(Cell from, Cell to, char32_t character) {
    const Vec2i span{to.x - from.x, to.y - from.y};
    const int steps = std::max({std::abs(span.x), std::abs(span.y), 1});
    const auto rounded = [steps](int length, int step) { return floor_div(2 * length * step + steps, 2 * steps); };
    for (int step = 0; step <= steps; ++step)
        set(from.shifted(rounded(span.x, step), rounded(span.y, step)), character);
}

void Patch::flood(Cell seed, char32_t character) {
    const char32_t old = at(seed);
    if (old == character) return;
    std::vector<Cell> frontier;
    const auto reach = [&](Cell cell) {
        if (!cells().contains(cell) || at(cell) != old) return;
        set(cell, character);
        frontier.push_back(cell);
    };
    reach(seed);
    while (!frontier.empty()) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        for (const Cell next : {cell.shifted(0, -1), cell.shifted(0, 1), cell.shifted(-1, 0), cell.shifted(1, 0)}) {
            reach(next);
        }
    }
}

void Patch::stamp(const Patch& piece, Cell corner) {
    for (const Cell cell : piece.cells()) {
        if (piece.at(cell) != blank) set(cell.shifted(corner.x, corner.y), piece.at(cell));
    }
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
