#include "inkhop/solver/background_solver.hpp"

#include <utility>

namespace inkhop {

BackgroundSolver::~BackgroundSolver() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
        outdated_ = true;
    }
    wake_.notify_one();
    if (thread_.joinable()) thread_.join();
}

void BackgroundSolver::start(Level level, SolveOptions options) {
    options.limits.cancelled = &outdated_;
    replace_request(Request{std::move(level), std::move(options)});
    if (!thread_.joinable()) thread_ = std::thread([this] { work(); });
    wake_.notify_one();
}

void BackgroundSolver::cancel() {
    replace_request(std::nullopt);
}

void BackgroundSolver::replace_request(std::optional<Request> request) {
    busy_ = request.has_value();
    const std::lock_guard lock(mutex_);
    request_ = std::move(request);
    result_.reset();
    failure_ = nullptr;
    outdated_ = true;
}

std::optional<Solution> BackgroundSolver::poll() {
    const std::lock_guard lock(mutex_);
    if (result_ || failure_) busy_ = false;
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    return std::exchange(result_, std::nullopt);
}

std::optional<BackgroundSolver::Request> BackgroundSolver::next_request() {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return closing_ || request_; });
    if (closing_) return std::nullopt;
    outdated_ = false;
    return std::exchange(request_, std::nullopt);
}

void BackgroundSolver::work() {
    if (on_its_thread_ != nullptr) on_its_thread_();
    while (const std::optional<Request> request = next_request()) {
        std::optional<Solution> solution;
        std::exception_ptr failure;
        try {
            solution = solve(request->level, request->options);
        } catch (const std::exception&) {
            failure = std::current_exception();
        }
        const std::lock_guard lock(mutex_);
        if (outdated_) continue;
        result_ = std::move(solution);
        failure_ = failure;
    }
}

}  // namespace inkhop
