#pragma once

#include <optional>
#include <string>

#include "inkhop/scenes/play_scene.hpp"

namespace inkhop {

/// What the results say of a run that has just been won.
class RunSummary {
public:
    /// `record` is the best run on the level, which this one may just have become.
    RunSummary(const PlayScene& play, const SavedRun* record);

    /// What this run earned.
    Medal medal() const { return medal_; }
    /// Of its card.
    float height() const;
    /// The big stars fill in one by one as `ticks` rises.
    void draw(Canvas& canvas, const Boxf& card, int ticks) const;

private:
    Level level_;  ///< as it was won
    std::optional<MedalTimes> medal_times_;
    Medal medal_ = Medal::none;
    Medal medal_held_ = Medal::none;
    std::string remark_;
};

}  // namespace inkhop
