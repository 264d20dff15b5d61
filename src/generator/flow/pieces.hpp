#pragma once

#include <span>
#include <vector>

#include "flow/sketch.hpp"
#include "inkhop/core/random.hpp"

// The set pieces of the flow style. Each begins and ends on safe ground, and stars draw the good line through it.
// Draw one random number to a statement: the order in which arguments are evaluated differs between compilers.

namespace inkhop {

struct SetPiece {
    /// `heat` is the difficulty at that point of the level, from 1 to 5.
    void (*build)(FlowSketch& sketch, Random& random, int heat);
    int least_heat = 1;
};

/// These gather speed.
std::span<const SetPiece> slope_pieces();
/// These spend it.
std::span<const SetPiece> stroke_pieces();
/// These are the reward.
std::span<const SetPiece> line_pieces();

/// A hillside of that many rows, with a line over it that is the quick way up.
void lay_long_climb(FlowSketch& sketch, int rows);
void lay_long_slide(FlowSketch& sketch, int rows);

/// The runs of a slope of that many rows that is gentle at both ends, and steepest in the middle.
std::vector<int> eased_runs(int rows, int steepest_run);
/// A flyer that goes up and down through that cell, to be timed, stomped or stroked.
void put_sentry(FlowSketch& sketch, Cell middle);
/// Stars along a jump over that many columns, which begin at `edge`.
void put_star_arc(FlowSketch& sketch, Cell edge, int columns);

}  // namespace inkhop
