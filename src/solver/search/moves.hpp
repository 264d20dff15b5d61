#pragma once

#include "search/state_classifier.hpp"

namespace inkhop {

/// Visits the inputs that can make a difference if they are held for `ticks` from that state.
void visit_useful_inputs(const Stage& stage, const LevelState& state, const Surroundings& around, int ticks,
                         FunctionRef<void(Input)> visitor);

/// What changing from one input to another costs, in ticks. It is what makes routes look like play.
int change_cost_ticks(Input before, Input after);

}  // namespace inkhop
