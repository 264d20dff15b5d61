#pragma once

#include <atomic>
#include <future>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "inkhop/shell/context.hpp"
#include "inkhop/solver/dead_end.hpp"

namespace inkhop {

/// Tells a player who is stranded so, and how to go on. It looks, on another thread, only when he has stopped coming
/// to new places.
class StrandedNotice {
public:
    StrandedNotice() = default;
    StrandedNotice(const StrandedNotice&) = delete;
    StrandedNotice& operator=(const StrandedNotice&) = delete;
    ~StrandedNotice() { outdated_ = true; }

    /// After each step of the level. It never waits.
    void follow(const Level& level, const Events& events, const Controls& controls);
    /// When the level has changed otherwise than by a step.
    void forget();
    void draw(Canvas& canvas) const;

    /// Empty unless he is stranded.
    const std::string& words() const { return words_; }

private:
    void look_if_due(const Level& level);

    std::vector<bool> visited_;  ///< by cell
    int idle_ticks_ = 0;         ///< since he came to a new cell, or since the last look
    std::unordered_set<std::uint64_t> looked_from_;
    std::optional<Stranding> stranding_;
    std::string words_;
    std::atomic<bool> outdated_ = false;  ///< the look that is under way is no longer wanted
    std::future<std::optional<Stranding>> look_;
};

}  // namespace inkhop
