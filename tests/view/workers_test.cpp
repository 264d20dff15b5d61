#include "inkhop/view/drawing/workers.hpp"

#include <stdexcept>

#include "support/catch.hpp"

using namespace inkhop;

TEST_CASE("a job is done once, by a worker or by whoever asks first") {
    std::atomic<int> runs = 0;
    std::vector<Job<int>> jobs;
    Workers workers;
    for (int number = 0; number < 200; ++number) {
        jobs.push_back(Job<int>::of([&runs, number] {
            ++runs;
            return number;
        }));
        workers.add(jobs.back().task(), number % 2 == 0 ? Urgency::needed : Urgency::spare);
    }
    for (int number = 199; number >= 0; --number) REQUIRE(jobs[number].get() == number);
    workers.finish_needed();
    CHECK(runs == 200);
}

TEST_CASE("a dropped job is not done, and a failed one throws to whoever asks") {
    bool done = false;
    Workers workers;
    const std::weak_ptr<Task> dropped = Job<bool>::of([&done] { return done = true; }).task();
    workers.add(dropped, Urgency::needed);
    const auto failing = Job<int>::of([]() -> int { throw std::runtime_error("broken"); });
    workers.add(failing.task(), Urgency::needed);
    workers.finish_needed();
    CHECK_FALSE(done);
    CHECK(failing.is_ready());
    CHECK_THROWS_WITH(failing.get(), "broken");
}
