#include "inkhop/formats/spelling.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "inkhop/formats/words.hpp"

namespace inkhop {
namespace {

/// Insertions, deletions, changes and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    std::iota(cost[0].begin(), cost[0].end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        cost[i][0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            cost[i][j] =
                std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a.size()][b.size()];
}

}  // namespace

std::optional<std::string_view> nearest_name(std::string_view word, std::span<const std::string_view> names) {
    constexpr std::size_t longest_name = 24;
    if (word.size() > longest_name) return std::nullopt;
    const std::string lowered = lower_case(word);
    std::optional<std::string_view> nearest;
    std::size_t least = lowered.size() >= 5 ? 3 : 2;
    for (const std::string_view name : names) {
        const std::size_t distance = edit_distance(lowered, name);
        if (distance >= least) continue;
        nearest = name;
        least = distance;
    }
    return nearest;
}

}  // namespace inkhop
