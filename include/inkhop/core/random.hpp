#pragma once

#include <cstdint>
#include <iterator>

#include "inkhop/core/hash.hpp"

namespace inkhop {

/// SplitMix64. Unlike the standard distributions, it gives the same numbers with every compiler.
/// Draw one number per statement: the order in which arguments are evaluated is not portable.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15); }
    /// From `low` to `high`, both included.
    constexpr int between(int low, int high) {
        return low + static_cast<int>(next() % static_cast<std::uint64_t>(high - low + 1));
    }
    constexpr float uniform(float low, float high) {
        return low + (high - low) * static_cast<float>(next() >> 40) / static_cast<float>(1 << 24);
    }
    constexpr bool chance(int percent) { return between(0, 99) < percent; }
    template <typename Items>
    constexpr auto pick(const Items& items) {
        return items[static_cast<std::size_t>(between(0, static_cast<int>(std::size(items)) - 1))];
    }

private:
    std::uint64_t state_;
};

}  // namespace inkhop
