#include <array>

#include "flow/pieces.hpp"

namespace inkhop {
namespace {

/// Level ground with enemies that keep to it.
void lay_paddock(FlowSketch& sketch, int heat) {
    const int walkers = heat >= 4 ? 2 : 1;
    const int columns = 4 + 2 * walkers;
    const Cell first = sketch.flat(columns);
    sketch.put(first, Tile::stop);
    sketch.put(first.shifted(columns - 1, 0), Tile::stop);
    if (heat >= 5) return sketch.put(first.shifted(columns - 2, 0), Tile::charger);
    for (int walker = 1; walker <= walkers; ++walker) sketch.put(first.shifted(2 * walker + 1, 0), Tile::walker);
}

/// Up and down, with company in the dips.
void rolling_hills(FlowSketch& sketch, Random& random, int heat) {
    for (int hills = random.between(1, 2); hills > 0; --hills) {
        sketch.rise(eased_runs(random.between(2, 3), 1));
        const Cell crest = sketch.flat(2);
        if (hills == 1) sketch.offer_prize(crest.shifted(1, -5));
        sketch.fall(eased_runs(random.between(3, 4), 1), Tile::star);
        heat >= 2 ? lay_paddock(sketch, heat) : void(sketch.flat(2));
    }
}

/// A long run down, whose speed carries a jump over a wide gap.
void ski_jump(FlowSketch& sketch, Random& random, int heat) {
    sketch.fall(eased_runs(random.between(4, 7), 1), Tile::star);
    sketch.flat(1);
    const int columns = 4 + heat / 2;
    const Cell edge = sketch.gap(columns, -random.between(1, 2));
    put_star_arc(sketch, edge, columns);
    sketch.offer_prize(edge.shifted(columns + 2, -5));
    sketch.flat(5);
}

/// Short slides with a hop after each, in an even rhythm.
void terraces(FlowSketch& sketch, Random& random, int heat) {
    const int run = random.between(2, 3);
    const int columns = heat >= 3 ? 4 : 3;
    for (int steps = random.between(2, 3); steps > 0; --steps) {
        sketch.fall(std::array{run}, Tile::star);
        sketch.flat(1);
        const Cell edge = sketch.gap(columns, -1);
        sketch.put_star(edge.shifted(1, -2));
        if (heat >= 4 && steps == 1) put_sentry(sketch, edge.shifted(2, -1));
        sketch.flat(heat >= 4 ? 2 : 3);
    }
    sketch.flat(2);
}

/// Ramps like the teeth of a saw.
void kickers(FlowSketch& sketch, Random& random, int heat) {
    const int run = random.between(1, 2);
    const int columns = 2 + (heat + 1) / 2;
    for (int ramps = random.between(2, 3); ramps > 0; --ramps) {
        sketch.rise(std::array{run + 1, run});
        sketch.flat(1);
        const Cell edge = sketch.gap(columns, -1);
        put_star_arc(sketch, edge, columns);
        if (heat >= 5 && ramps == 1) put_sentry(sketch, edge.shifted(3, -2));
        if (ramps == 1) sketch.offer_prize(edge.shifted(columns + 1, -5));
        sketch.flat(3);
    }
}

/// Down into a bowl, and out of it by a spring.
void spring_bowl(FlowSketch& sketch, Random& random, int heat) {
    sketch.fall(eased_runs(random.between(2, 4), 2), Tile::star);
    if (heat >= 3)
        sketch.fill({sketch.foot().shifted(3, 0), sketch.foot().shifted(heat >= 4 ? 5 : 4, 0)}, Tile::spikes);
    sketch.flat(heat >= 3 ? 10 : 2);
    const Cell spring = sketch.flat(3);
    sketch.put(spring, Tile::spring);
    for (const int up : {3, 5}) sketch.put_star(spring.shifted(1, -up));
    sketch.offer_prize(spring.shifted(-4, -7));
    sketch.cliff(random.between(4, 5));
    sketch.flat(4);
}

/// A bluff with a cave behind a flap at its foot, and a slide down its back.
void hollow_hill(FlowSketch& sketch, Random& random, int /*heat*/) {
    const Cell mouth = sketch.flat(4).shifted(4, 0);
    const int depth = random.between(3, 4);
    sketch.cliff(3);
    sketch.flat(depth + 2);
    sketch.fill({mouth, mouth.shifted(depth, 0)}, Tile::flap, SketchPart::land);
    sketch.put(mouth.shifted(depth - 1, 0), Tile::star);
    sketch.offer_prize(mouth.shifted(depth - 1, 0));
    sketch.fall(eased_runs(random.between(4, 6), 1), Tile::star);
    sketch.flat(2);
}

}  // namespace

std::vector<int> eased_runs(int rows, int steepest_run) {
    std::vector<int> runs(static_cast<std::size_t>(rows), steepest_run);
    runs.front() = runs.back() = steepest_run + 1;
    if (rows >= 5) runs[runs.size() - 2] = runs.back()++;
    return runs;
}

void lay_long_slide(FlowSketch& sketch, int rows) {
    sketch.fall(eased_runs(rows, 1), Tile::star);
    sketch.flat(4);
}

void put_sentry(FlowSketch& sketch, Cell middle) {
    sketch.put(middle, Tile::flyer_vertical);
    for (const int way : {-1, 1}) sketch.put(middle.shifted(0, 3 * way), Tile::stop);
}

void put_star_arc(FlowSketch& sketch, Cell edge, int columns) {
    sketch.put_star(edge.shifted(0, -2));
    sketch.put_star(edge.shifted(columns / 2, -3));
    if (columns >= 4) sketch.put_star(edge.shifted(columns / 2 * 2, -2));
}

std::span<const SetPiece> slope_pieces() {
    static constexpr auto pieces =
        std::to_array<SetPiece>({{rolling_hills}, {ski_jump}, {terraces}, {kickers}, {spring_bowl}, {hollow_hill}});
    return pieces;
}

}  // namespace inkhop
