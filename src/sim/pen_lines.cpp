#include "inkhop/sim/pen_lines.hpp"

#include <algorithm>
#include <bit>

namespace inkhop {
namespace {

constexpr bool is_diagonal(Vec2i way) {
    return way.x != 0 && way.y != 0;
}

std::uint8_t bit_of(Vec2i way) {
    return static_cast<std::uint8_t>(1U << (std::find(eight_ways.begin(), eight_ways.end(), way) - eight_ways.begin()));
}

}  // namespace

PenLines::PenLines(const TileMap& map, const Grid& grid) : map_(map), grid_(grid) {
    for (const Cell cell : map.cells()) {
        if (map.tile(cell) == Tile::line && line_at(cell) == Id::none) trace_line(cell);
    }
}

bool PenLines::could_join(Cell cell, Vec2i way) const {
    const auto is_line = [this](Cell other) { return map_.tile(other) == Tile::line; };
    if (!is_line(cell.shifted(way)) || !is_diagonal(way)) return is_line(cell.shifted(way));
    const Cell beside = cell.shifted(way.x, 0);
    const Cell over = cell.shifted(0, way.y);
    return !is_line(beside) && !is_line(over) && !(map_.is_solid(beside) && map_.is_solid(over));
}

void PenLines::trace_line(Cell first) {
    knots_.resize(map_.cell_count());
    const auto line = static_cast<Id>(forks_.size());
    forks_.push_back(false);
    knots_[map_.index_of(first)].line = line;
    for (std::vector<Cell> open = {first}; !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        for (const Vec2i way : eight_ways) {
            if (!could_join(cell, way)) continue;
            knots_[map_.index_of(cell)].joins |= bit_of(way);
            if (line_at(cell.shifted(way)) == Id::none) open.push_back(cell.shifted(way));
            knots_[map_.index_of(cell.shifted(way))].line = line;
        }
        if (join_count(cell) > 2) forks_.back() = true;
    }
}

bool PenLines::joins(Cell cell, Vec2i way) const {
    return line_at(cell) != Id::none && (knots_[map_.index_of(cell)].joins & bit_of(way)) != 0;
}

int PenLines::join_count(Cell cell) const {
    return std::popcount(knots_[map_.index_of(cell)].joins);
}

std::optional<Cell> PenLines::detour(Cell cell, Vec2i way) const {
    if (!is_diagonal(way)) return std::nullopt;
    if (map_.is_solid(cell.shifted(way.x, 0))) return cell.shifted(0, way.y);
    if (map_.is_solid(cell.shifted(0, way.y))) return cell.shifted(way.x, 0);
    return std::nullopt;
}

Fixed PenLines::length(Cell cell, Vec2i way) const {
    if (!is_diagonal(way)) return grid_.tile.x;
    return detour(cell, way) ? 2 * grid_.tile.x : grid_.tile.x * 181 / 128;  // the square root of 2
}

Vec2i PenLines::point(Cell cell, Vec2i way, Fixed along) const {
    const Fixed side = grid_.tile.x;
    const Vec2i middle = grid_.box_of(cell).centre();
    const std::optional<Cell> corner = detour(cell, way);
    if (!corner) return middle + way * (along * side / length(cell, way));
    const Vec2i first = {corner->x - cell.x, corner->y - cell.y};
    return middle + first * std::min(along, side) + (way - first) * std::max(along - side, 0);
}

}  // namespace inkhop
