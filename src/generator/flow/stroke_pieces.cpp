#include <algorithm>
#include <array>

#include "flow/pieces.hpp"

namespace inkhop {
namespace {

/// Three in a row say "stroke here".
void put_stroke_stars(FlowSketch& sketch, Cell first) {
    for (int column = 0; column < 3; ++column) sketch.put_star(first.shifted(column, 0));
}

/// Too wide for a jump alone.
void lay_leap(FlowSketch& sketch, int columns, int rows_up) {
    put_stroke_stars(sketch, sketch.gap(columns, rows_up).shifted(2, -3));
}

void long_leap(FlowSketch& sketch, Random& random, int heat) {
    sketch.flat(2);
    const int columns = 5 + heat;
    const Cell edge = sketch.foot();
    sketch.offer_prize(edge.shifted(columns - 1, -6));
    lay_leap(sketch, columns, random.between(-1, 1));
    if (heat >= 3) put_sentry(sketch, edge.shifted(columns - 2, -2));
    sketch.flat(6);
}

/// Leap after leap, with a foothold between to get the stroke back on.
void island_hops(FlowSketch& sketch, Random& random, int heat) {
    const int rows_up = random.between(-1, 1);
    const int columns = heat >= 5 ? 7 : 6;
    const int width = std::min(7 - heat, 4);
    const bool on_clouds = heat >= 3 && random.chance(50);
    sketch.flat(2);
    for (int leaps = heat >= 4 ? 2 : 1; leaps > 0; --leaps) {
        lay_leap(sketch, columns, rows_up);
        const Cell foothold = on_clouds ? sketch.gap(width) : sketch.flat(width);
        if (on_clouds) sketch.fill({foothold.shifted(0, 1), foothold.shifted(width - 1, 1)}, Tile::cloud);
        if (leaps == 1) sketch.offer_prize(foothold.shifted(2, -6));
    }
    lay_leap(sketch, columns, rows_up);
    sketch.flat(5);
}

/// Towers with doors of tissue, to tear through at a run. Later ones stand over a gap.
void paper_gates(FlowSketch& sketch, Random& random, int heat) {
    const int height = random.between(5, 6);
    for (int gates = random.between(2, 3); gates > 0; --gates) {
        sketch.flat(3);
        const bool over_gap = heat >= 3 && gates == 1;
        const Cell door = over_gap ? sketch.gap(5).shifted(3, -1) : sketch.flat(3).shifted(1, 0);
        sketch.fill({door.shifted(0, -2), door}, Tile::tissue);
        sketch.fill({door.shifted(0, -height), door.shifted(0, -3)}, Tile::solid);
        sketch.fill({door.shifted(-1, -height), door.shifted(1, -height)}, Tile::solid);
        for (const int side : {-1, 1}) sketch.put_star(door.shifted(side, over_gap ? -1 : 0));
        sketch.flat(1);
    }
    sketch.flat(4);
}

/// A jump, a stroke and a jump from the wet line climb what one jump cannot.
void wet_stairs(FlowSketch& sketch, Random& random, int heat) {
    for (int steps = heat >= 2 ? random.between(1, 2) : 1; steps > 0; --steps) {
        const Cell first = sketch.flat(heat >= 4 ? 4 : 8);
        if (heat >= 4) sketch.gap(4);
        put_stroke_stars(sketch, first.shifted(4, -3));
        sketch.cliff(heat >= 3 ? 5 : 4);
    }
    sketch.offer_prize(sketch.flat(4).shifted(-4, -4));
}

/// A low arcade with enemies to stroke through. Its roof is the slow, safe way.
void skittle_alley(FlowSketch& sketch, Random& random, int heat) {
    const int skittles = random.between(2, 3);
    const int columns = 6 * skittles;
    const Cell first = sketch.flat(columns + 6).shifted(3, 0);
    sketch.fill({first.shifted(0, -2), first.shifted(columns - 1, -2)}, Tile::solid);
    sketch.fill({first.shifted(0, -1), first.shifted(columns - 1, -1)}, Tile::scenery);
    for (int skittle = 0; skittle < skittles; ++skittle) {
        const Cell bay = first.shifted(6 * skittle, 0);
        sketch.put(bay.shifted(2, 0), Tile::stop);
        sketch.put(bay.shifted(4, 0), Tile::walker);
        sketch.put(bay.shifted(6, 0), Tile::stop);
        sketch.put_star(bay.shifted(5, 0));
        if (heat >= 3) sketch.put(bay.shifted(3, -3), Tile::spikes);
    }
    sketch.offer_prize(first.shifted(columns / 2, -7));
}

/// Gaps under towers that hang too low for a jump, so that he must draw his own floor.
void low_bridges(FlowSketch& sketch, Random& random, int heat) {
    const int columns = heat >= 5 ? 3 : 2;
    for (int bridges = random.between(2, 3); bridges > 0; --bridges) {
        sketch.flat(4);
        const Cell edge = sketch.gap(columns);
        sketch.fill({edge.shifted(-1, -4), edge.shifted(columns, -1)}, Tile::solid);
        for (const int x : {-1, columns}) sketch.put(edge.shifted(x, -5), Tile::solid);
        for (int column = 0; column < columns; ++column) sketch.put_star(edge.shifted(column, 0));
        if (bridges == 1) sketch.offer_prize(edge.shifted(0, -5));
        sketch.flat(1);
    }
    sketch.flat(4);
}

/// A gap with a bottle over its middle: a jump, a stroke, a jump and one more.
void bottle_gulf(FlowSketch& sketch, Random& random, int heat) {
    sketch.flat(2);
    const int columns = 9 + heat;
    const Cell edge = sketch.foot();
    lay_leap(sketch, columns, -random.between(0, 2));
    sketch.put(edge.shifted(8, -5), Tile::bottle);
    sketch.put_star(edge.shifted(10, -4));
    sketch.offer_prize(edge.shifted(12, -7));
    sketch.flat(7);
}

}  // namespace

std::span<const SetPiece> stroke_pieces() {
    static constexpr auto pieces = std::to_array<SetPiece>({{long_leap},
                                                            {island_hops},
                                                            {paper_gates},
                                                            {wet_stairs},
                                                            {skittle_alley, 2},
                                                            {low_bridges, 2},
                                                            {bottle_gulf, 3}});
    return pieces;
}

}  // namespace inkhop
