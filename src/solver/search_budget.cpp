#include "search_budget.hpp"

#include <fmt/format.h>

#include <utility>

namespace inkhop {
namespace {

// Either is about a millisecond of work.
constexpr int states_between_looks = 128;
constexpr int chores_between_looks = 4096;

}  // namespace

void SearchBudget::count_state() {
    if (states_ == limits_.states) throw LimitMet{fmt::format("the limit of {} states ran out", limits_.states)};
    if (states_ >= allowance_end_) throw AllowanceSpent{};
    if (states_++ % states_between_looks == 0) look_up();
}

bool SearchBudget::within(std::int64_t states, FunctionRef<void()> work) {
    const std::int64_t outer_end = std::exchange(allowance_end_, std::min(allowance_end_, states_ + states));
    bool finished = true;
    try {
        work();
    } catch (const AllowanceSpent&) {
        finished = false;
    }
    allowance_end_ = outer_end;
    return finished;
}

void SearchBudget::count_chore() {
    if (++chores_ % chores_between_looks == 0) look_up();
}

void SearchBudget::check_memory(std::size_t bytes) const {
    if (bytes <= limits_.memory_bytes) return;
    throw LimitMet{fmt::format("the {} MB of memory ran out", limits_.memory_bytes >> 20)};
}

void SearchBudget::look_up() const {
    const Seconds elapsed = std::chrono::steady_clock::now() - began_;
    if (limits_.on_progress) limits_.on_progress({states_, elapsed});
    if (limits_.cancelled && *limits_.cancelled) throw LimitMet{"the search was stopped"};
    if (elapsed > limits_.budget) throw LimitMet{fmt::format("the budget of {:g} s ran out", limits_.budget.count())};
}

}  // namespace inkhop
