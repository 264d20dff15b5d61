#pragma once

#include <chrono>
#include <limits>

#include "inkhop/solver/solve.hpp"

namespace inkhop {

/// Thrown from deep in a search when a limit is met, and caught by `solve` or `find_stranding`.
struct LimitMet {
    std::string reason;
};

/// Keeps count of the work done for one `solve`. A limit can only end that work, never steer it.
class SearchBudget {
public:
    explicit SearchBudget(const SolveLimits& limits) : limits_(limits) {}

    /// These throw LimitMet.
    void count_state();
    void count_chore();  ///< a small step of any other work
    void check_memory(std::size_t bytes) const;

    /// Does `work`, but drops it once it has tried that many states. Returns whether it ran to its end.
    bool within(std::int64_t states, FunctionRef<void()> work);

private:
    struct AllowanceSpent {};

    void look_up() const;

    const SolveLimits& limits_;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    std::int64_t states_ = 0;
    std::int64_t chores_ = 0;
    std::int64_t allowance_end_ = std::numeric_limits<std::int64_t>::max();
};

}  // namespace inkhop
