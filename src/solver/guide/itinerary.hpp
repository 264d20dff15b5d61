#pragma once

#include "guide/guide.hpp"

namespace inkhop {

/// What a plan takes in on its way to the exit.
enum class Errands : std::uint8_t {
    needed_keys,
    all_keys,
    all_stars,  ///< and all keys
};

/// Puts in order, by the coarse model, what the hero has still to do. It takes first what is behind him, and what
/// a one-way drop would strand.
Itinerary plan_itinerary(const Level& level, const Guide& guide, Errands errands);

}  // namespace inkhop
