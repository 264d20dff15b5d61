#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

namespace inkhop {

/// Work that is done once, by whichever thread comes to it first.
class Task {
public:
    virtual ~Task() = default;
    /// Returns at once if another thread has begun it.
    void run() {
        if (!begun_.exchange(true)) work();
    }

private:
    virtual void work() = 0;

    std::atomic<bool> begun_ = false;
};

/// A value that is made on demand, or ahead of time by Workers. Dropping a job that has not begun cancels it.
template <typename Value>
class Job {
public:
    Job() = default;
    /// `make` may run on any thread and outlast the job, so it should own what it uses.
    template <typename Make>
    static Job of(Make make) {
        Job job;
        job.state_ = std::make_shared<State>();
        job.state_->make = std::packaged_task<void()>(
            [make = std::move(make), state = job.state_.get()] { state->value.emplace(make()); });
        job.state_->done = job.state_->make.get_future();
        return job;
    }

    explicit operator bool() const { return state_ != nullptr; }
    bool is_ready() const { return state_->done.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }
    /// Makes it here if no thread has begun, and otherwise waits. Throws what making it threw.
    Value& get() const {
        state_->run();
        state_->done.get();
        return *state_->value;
    }
    std::weak_ptr<Task> task() const { return state_; }

private:
    struct State : Task {
        void work() override { make(); }

        std::packaged_task<void()> make;
        std::shared_future<void> done;
        std::optional<Value> value;
    };

    std::shared_ptr<State> state_;
};

/// `spare` work waits until there is none that is `needed`.
enum class Urgency : std::uint8_t { needed, spare };

/// A few threads, started when there is first something to do.
class Workers {
public:
    Workers() = default;
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    /// Waits for what has begun, and drops the rest.
    ~Workers();

    void add(std::weak_ptr<Task> task, Urgency urgency);
    /// Joins in until all that is needed is done.
    void finish_needed();

private:
    void serve();
    void run_next(std::unique_lock<std::mutex>& lock);

    std::mutex mutex_;
    std::condition_variable has_work_;
    std::condition_variable finished_;
    std::deque<std::weak_ptr<Task>> needed_;
    std::deque<std::weak_ptr<Task>> spare_;
    int needed_running_ = 0;
    bool closing_ = false;
    std::vector<std::thread> threads_;
};

}  // namespace inkhop
