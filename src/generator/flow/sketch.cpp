#include "flow/sketch.hpp"

#include <algorithm>

namespace inkhop {

FlowSketch::FlowSketch(Vec2i size, int surface_row, PitFloor pit_floor)
    : map_(size.x, size.y), parts_(map_.cell_count()), pit_floor_(pit_floor), surface_(surface_row) {}

void FlowSketch::lay(Tile top, int row) {
    spoilt_ = spoilt_ || surface_ < sky_rows || surface_ > map_.height() - cellar_rows;
    put({x_++, row}, top, SketchPart::land);
    surfaces_.emplace_back(row);
}

Cell FlowSketch::flat(int columns) {
    const Cell first = foot();
    for (; columns > 0; --columns) lay(Tile::solid, surface_);
    return first;
}

Cell FlowSketch::rise(std::span<const int> runs, Tile over) {
    const Cell first = foot();
    for (const int run : runs) {
        --surface_;
        if (over != Tile::empty) put(foot().shifted(run - 1, 0), over);
        for (int column = 0; column < run; ++column) lay(Tile::slope_up, surface_);
    }
    return first;
}

Cell FlowSketch::fall(std::span<const int> runs, Tile over) {
    const Cell first = foot();
    for (const int run : runs) {
        if (over != Tile::empty) put(foot(), over);
        for (int column = 0; column < run; ++column) lay(Tile::slope_down, surface_);
        ++surface_;
    }
    return first;
}

Cell FlowSketch::gap(int columns, int rows_up) {
    // A jump climbs three rows, so he gets out of a soft pit on its lower side.
    const int floor = std::max(surface_, surface_ - rows_up) + 3;
    const Cell first = foot();
    for (; columns > 0; --columns) {
        if (pit_floor_ == PitFloor::open) {
            surfaces_.emplace_back();
            ++x_;
            continue;
        }
        if (pit_floor_ == PitFloor::spiked) put({x_, floor - 1}, Tile::spikes);
        lay(Tile::solid, floor);
    }
    surface_ -= rows_up;
    return first;
}

void FlowSketch::put(Cell cell, Tile tile, SketchPart part) {
    if (!map_.contains(cell)) {
        spoilt_ = true;
        return;
    }
    map_.set(cell, tile_info(tile).symbol);
    parts_[map_.index_of(cell)] = part;
}

void FlowSketch::fill(const CellRange& cells, Tile tile, SketchPart part) {
    for (const Cell cell : cells) put(cell, tile, part);
}

void FlowSketch::put_star(Cell cell) {
    if (map_.tile(cell) == Tile::empty) put(cell, Tile::star);
}

void FlowSketch::offer_prize(Cell cell) {
    if (map_.contains(cell)) prizes_.push_back(cell);
}

std::optional<int> FlowSketch::surface_at(int x) const {
    return x < 0 || x >= std::ssize(surfaces_) ? std::nullopt : surfaces_[static_cast<std::size_t>(x)];
}

/// An island is thin at its ends, and everywhere deep enough to hold up its neighbours.
int FlowSketch::island_bottom(int x) const {
    constexpr int most_belly_rows = 5;
    int lowest = *surface_at(x);
    int from_end = 2 * most_belly_rows;
    for (const int way : {-1, 1}) {
        int steps = 1;
        for (; steps <= 2 * most_belly_rows && surface_at(x + way * steps); ++steps) {
            if (steps <= 2) lowest = std::max(lowest, *surface_at(x + way * steps));
        }
        if (map_.contains({x + way * steps, 0})) from_end = std::min(from_end, steps);
    }
    return std::min(lowest + 1 + from_end / 2, map_.height() - 2);
}

void FlowSketch::fill_land() {
    constexpr int topsoil_rows = 3;
    for (int x = 0; x < map_.width(); ++x) {
        const std::optional<int> surface = surface_at(x);
        if (!surface) continue;
        const bool is_island = pit_floor_ == PitFloor::open;
        const int bottom = is_island ? island_bottom(x) : map_.height() - 1;
        for (int y = *surface + 1; y <= bottom; ++y) {
            if (map_.tile({x, y}) != Tile::empty) continue;
            put({x, y}, Tile::solid,
                !is_island && y >= *surface + topsoil_rows ? SketchPart::deep_land : SketchPart::land);
        }
    }
}

}  // namespace inkhop
