#pragma once

#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>

#include "inkhop/solver/solve.hpp"

namespace inkhop {

/// Runs one search at a time on a thread of its own. Only the destructor waits for that thread, so keep one of
/// these for as long as the screen that uses it, and call `start` as often as the level changes.
class BackgroundSolver {
public:
    /// `on_its_thread` is called there before any search, such as to lower its priority.
    explicit BackgroundSolver(void (*on_its_thread)() = nullptr) : on_its_thread_(on_its_thread) {}
    BackgroundSolver(const BackgroundSolver&) = delete;
    BackgroundSolver& operator=(const BackgroundSolver&) = delete;
    ~BackgroundSolver();

    /// Drops any earlier search with its result, and solves from the state that `level` is in.
    /// `options.limits.cancelled` is not used.
    void start(Level level, SolveOptions options = {});
    /// Drops the search with its result.
    void cancel();

    /// Hands over the result of the last `start`, once. Throws what the search threw.
    std::optional<Solution> poll();
    /// From `start` until `poll` has handed over the result, or until `cancel`.
    bool busy() const { return busy_; }

private:
    struct Request {
        Level level;
        SolveOptions options;
    };

    void replace_request(std::optional<Request> request);
    std::optional<Request> next_request();
    void work();

    void (*on_its_thread_)();
    bool busy_ = false;
    std::atomic<bool> outdated_ = false;  ///< the search that is running is no longer wanted

    std::mutex mutex_;  ///< guards the four below, and is never held during a search
    std::optional<Request> request_;
    std::optional<Solution> result_;
    std::exception_ptr failure_;
    bool closing_ = false;

    std::condition_variable wake_;
    std::thread thread_;
};

}  // namespace inkhop
