#include <array>

#include "flow/pieces.hpp"

namespace inkhop {
namespace {

/// He leaves a line at over twice his running speed, and needs this much ground to come down on.
constexpr int runway_columns = 9;

/// Draws a pen line from a cell onward.
class LinePen {
public:
    LinePen(FlowSketch& sketch, Cell first) : sketch_(sketch), at_(first) { sketch_.put(at_, Tile::line); }

    Cell at() const { return at_; }

    LinePen& go(Vec2i way, int steps = 1) {
        for (; steps > 0; --steps) sketch_.put(at_ = at_.shifted(way), Tile::line);
        return *this;
    }
    LinePen& ahead(int steps) { return go({1, 0}, steps); }
    LinePen& up(int steps) { return go({1, -1}, steps); }
    LinePen& down(int steps) { return go({1, 1}, steps); }
    /// Level, with a star over its middle that the ride takes.
    LinePen& past_star(int steps) {
        sketch_.put_star(at_.shifted(steps / 2, -1));
        return ahead(steps);
    }
    /// Up, over backward and down through itself. He goes straight on at the crossing.
    LinePen& loop(int size) {
        up(1 + size).go({0, -1}, size - 1).go({-1, -1}).go({-1, 0}, size - 1);
        sketch_.put_star(at_.shifted(0, -1));
        return go({-1, 0}, size - 1).go({-1, 1}).go({0, 1}, size - 1).down(1 + size);
    }

private:
    FlowSketch& sketch_;
    Cell at_;
};

/// A line that begins on the ground, where he cannot miss it.
LinePen begin_on_ground(FlowSketch& sketch) {
    LinePen pen(sketch, sketch.flat(4).shifted(1, 0));
    pen.ahead(2);
    return pen;
}

/// Ends the gap under the line's end. A jump from that end takes the prize.
void land_below(FlowSketch& sketch, const LinePen& pen, int rows_down = 1) {
    sketch.gap_to(pen.at().shifted(0, rows_down));
    sketch.offer_prize(pen.at().shifted(5, -4));
    sketch.flat(runway_columns);
}

void waves(FlowSketch& sketch, Random& random, int /*heat*/) {
    LinePen pen = begin_on_ground(sketch);
    const int crest = random.between(2, 3);
    int height = random.between(1, 2);
    for (int count = random.between(2, 3); count > 0; --count, ++height)
        pen.up(height).past_star(crest).down(height - (count == 1 ? 1 : 0)).ahead(2);
    land_below(sketch, pen);
}

void loops(FlowSketch& sketch, Random& random, int /*heat*/) {
    LinePen pen = begin_on_ground(sketch);
    const int climb = random.between(0, 2);
    int size = 2;
    pen.up(1).ahead(2);
    for (int count = random.between(1, 3); count > 0; --count) {
        pen.loop(size).past_star(size + 2).up(climb).ahead(1);
        size = random.between(2, 3);
    }
    land_below(sketch, pen);
}

/// Line after line. With ink held, each throws him into the next one down.
void cascade(FlowSketch& sketch, Random& random, int /*heat*/) {
    LinePen first = begin_on_ground(sketch);
    Cell end = first.up(random.between(3, 5)).past_star(3).at();
    for (int count = random.between(2, 3); count > 0; --count) {
        sketch.put_star(end.shifted(2, 0));
        LinePen pen(sketch, end.shifted(4, 1));
        end = pen.ahead(2).down(random.between(0, 1)).ahead(3).at();
        if (count == 1) land_below(sketch, pen);
    }
}

/// Lines like stairs, with a jump from each to the next.
void line_stairs(FlowSketch& sketch, Random& random, int heat) {
    LinePen first = begin_on_ground(sketch);
    Cell end = first.up(1).ahead(6).at();
    const int rows_up = random.between(1, 2);
    for (int count = heat >= 4 ? 2 : 1; count > 0; --count) {
        sketch.put_star(end.shifted(2, -2));
        LinePen pen(sketch, end.shifted(4, -rows_up));
        end = pen.past_star(count == 1 ? 7 : 10).at();
        if (count == 1) land_below(sketch, pen);
    }
}

/// Up the face of a cliff, and out through a sheet of tissue at the top.
void cliff_climb(FlowSketch& sketch, Random& random, int /*heat*/) {
    LinePen pen = begin_on_ground(sketch);
    const int rows = random.between(3, 7);
    if (random.chance(50)) pen.ahead(2).loop(2).ahead(3);
    pen.up(2).go({0, -1}, rows).up(1).past_star(4);
    const Cell end = pen.at();
    sketch.gap_to(end.shifted(-2, 1));
    sketch.flat(runway_columns + 2);
    sketch.fill({end.shifted(2, -1), end.shifted(2, 1)}, Tile::tissue);
    sketch.fill({end.shifted(1, -2), end.shifted(3, -2)}, Tile::solid);
    sketch.offer_prize(end.shifted(2, -3));
}

/// Down a slope, off its lip, and by a stroke into a line that no jump reaches.
void slide_to_line(FlowSketch& sketch, Random& random, int heat) {
    sketch.fall(eased_runs(random.between(3, 4), 1), Tile::star);
    const Cell edge = sketch.flat(2).shifted(2, 0);
    for (const int ahead : {2, 3, 4}) sketch.put_star(edge.shifted(ahead, -3));
    LinePen pen(sketch, edge.shifted(4 + (heat + 1) / 2, -2));
    pen.ahead(2).down(2).ahead(2);
    pen.up(random.between(4, 7)).past_star(3).down(1).ahead(2);
    land_below(sketch, pen);
}

/// A spring throws him up to a line that dives.
void spring_and_dive(FlowSketch& sketch, Random& random, int /*heat*/) {
    const Cell spring = sketch.flat(7).shifted(2, 0);
    sketch.put(spring, Tile::spring);
    sketch.put_star(spring.shifted(1, -3));
    LinePen pen(sketch, spring.shifted(0, -6));
    pen.ahead(4).up(1).past_star(2).down(random.between(6, 9)).past_star(3);
    pen.up(2).ahead(2);
    land_below(sketch, pen, 2);
}

/// One line over another. A jump from the lower reaches the upper, which has the stars.
void high_road(FlowSketch& sketch, Random& random, int /*heat*/) {
    LinePen low = begin_on_ground(sketch);
    low.up(2).ahead(3);
    const int rows = random.between(3, 4);
    LinePen high(sketch, low.at().shifted(0, -rows + 1));
    high.ahead(4).up(1).past_star(2).past_star(2);
    sketch.offer_prize(high.at().shifted(0, -1));
    high.ahead(1).down(1).ahead(2);
    low.ahead(2).down(1).past_star(7).up(1).ahead(3);
    sketch.gap_to(low.at().shifted(-2, 2));
    sketch.flat(runway_columns + 3);
}

}  // namespace

void lay_long_climb(FlowSketch& sketch, int rows) {
    LinePen pen = begin_on_ground(sketch);
    pen.up(rows / 2).past_star(2).up(rows - rows / 2).past_star(3);
    sketch.flat(1);
    sketch.rise(std::vector<int>(static_cast<std::size_t>(rows / 2), 1));
    sketch.flat(2);
    sketch.rise(std::vector<int>(static_cast<std::size_t>(rows - rows / 2), 1));
    sketch.flat(runway_columns);
}

std::span<const SetPiece> line_pieces() {
    static constexpr auto pieces = std::to_array<SetPiece>({{waves},
                                                            {loops},
                                                            {cascade},
                                                            {cliff_climb},
                                                            {spring_and_dive},
                                                            {high_road},
                                                            {slide_to_line, 2},
                                                            {line_stairs, 3}});
    return pieces;
}

}  // namespace inkhop
