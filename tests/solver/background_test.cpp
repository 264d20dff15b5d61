#include "inkhop/solver/background_solver.hpp"
#include "support/solving.hpp"

namespace inkhop::test {
namespace {

Solution awaited(BackgroundSolver& solver) {
    for (;;) {
        if (std::optional<Solution> solution = solver.poll()) return *solution;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

/// Returns once the search is under way. Left alone, it would go on for days.
void start_endless_search(BackgroundSolver& solver) {
    const Level level = level_of({"..f.....f.....f..######", "....v.....v......######", ".................######",
                                  "+..mm.......e....^^^^^X", "#######################"});
    const auto running = std::make_shared<std::atomic<bool>>(false);
    solver.start(level, {.limits = {.budget = Seconds::max(), .on_progress = [running](const SolveProgress&) {
                                        *running = true;
                                        std::this_thread::sleep_for(std::chrono::milliseconds(20));
                                    }}});
    while (!*running) std::this_thread::yield();
}

}  // namespace

TEST_CASE("the background solver hands over the same route once") {
    const Level level = level_of({"+.......X", "###...###"});
    BackgroundSolver solver;
    CHECK_FALSE(solver.busy());
    solver.start(level);
    CHECK(solver.busy());
    CHECK(awaited(solver).inputs == solve_within(level).inputs);
    CHECK_FALSE(solver.busy());
    CHECK_FALSE(solver.poll());
}

TEST_CASE("starting again drops every earlier search") {
    BackgroundSolver solver;
    start_endless_search(solver);
    for (int stroke = 0; stroke < 50; ++stroke) solver.start(level_of({"+.X", "###"}));
    solver.start(level_of({"####", "+#X#", "####"}));
    CHECK(awaited(solver).verdict == Verdict::impossible);
}

TEST_CASE("a search ends when it is cancelled or its solver is destroyed") {
    BackgroundSolver solver;
    start_endless_search(solver);
    solver.cancel();
    CHECK_FALSE(solver.busy());
    CHECK_FALSE(solver.poll());
    start_endless_search(solver);
    CHECK(solver.busy());
}

TEST_CASE("what a background search throws comes out of poll") {
    BackgroundSolver solver;
    solver.start(level_of({"+.X", "###"}),
                 {.limits = {.on_progress = [](const SolveProgress&) { throw std::runtime_error("broken"); }}});
    CHECK_THROWS_AS(awaited(solver), std::runtime_error);
    CHECK_FALSE(solver.busy());
}

}  // namespace inkhop::test
