#include "inkhop/view/drawing/workers.hpp"

#include <algorithm>

#include "inkhop/platform/thread_priority.hpp"

namespace inkhop {
namespace {

/// Two even on a small machine, so that one long task does not hold up all the short ones.
unsigned worker_count() {
    return std::clamp(std::thread::hardware_concurrency(), 3U, 5U) - 1;
}

}  // namespace

Workers::~Workers() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    has_work_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void Workers::add(std::weak_ptr<Task> task, Urgency urgency) {
    if (threads_.empty()) {
        for (unsigned i = worker_count(); i > 0; --i) threads_.emplace_back([this] { serve(); });
    }
    {
        const std::scoped_lock lock(mutex_);
        (urgency == Urgency::needed ? needed_ : spare_).push_back(std::move(task));
    }
    has_work_.notify_one();
}

void Workers::finish_needed() {
    std::unique_lock lock(mutex_);
    while (!needed_.empty()) run_next(lock);
    finished_.wait(lock, [this] { return needed_running_ == 0; });
}

void Workers::serve() {
    give_way_to_frames();
    std::unique_lock lock(mutex_);
    while (true) {
        // Spare work also waits for what is still running, which may want every core.
        has_work_.wait(lock,
                       [this] { return closing_ || !needed_.empty() || (!spare_.empty() && needed_running_ == 0); });
        if (closing_) return;
        run_next(lock);
    }
}

void Workers::run_next(std::unique_lock<std::mutex>& lock) {
    const bool needed = !needed_.empty();
    auto& queue = needed ? needed_ : spare_;
    std::shared_ptr<Task> task = queue.front().lock();
    queue.pop_front();
    needed_running_ += needed ? 1 : 0;
    lock.unlock();
    if (task) task->run();
    task.reset();
    lock.lock();
    if (!needed || --needed_running_ > 0) return;
    finished_.notify_all();
    has_work_.notify_one();
}

}  // namespace inkhop
