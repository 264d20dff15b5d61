#include "inkhop/shell/background_verdict.hpp"

namespace inkhop {

ReachPicture picture_of(const Reach& reach) {
    ReachPicture picture{.passed = reach.passed};
    for (const Cell cell : reach.stood) picture.stood_on.push_back(cell.shifted(0, 1));
    for (const Vec2i feet : reach.route) picture.route.push_back(to_pixels(feet));
    for (const auto* cells : {&reach.unreached_stars, &reach.unreached_keys, &reach.unreached_exits}) {
        picture.unreached.insert(picture.unreached.end(), cells->begin(), cells->end());
    }
    return picture;
}

void BackgroundVerdict::start(Level level) {
    level.restart();
    level_ = level;
    solution_.reset();
    solver_.start(std::move(level), {.limits = limits_});
}

void BackgroundVerdict::cancel() {
    solver_.cancel();
    level_.reset();
    solution_.reset();
}

bool BackgroundVerdict::poll() {
    std::optional<Solution> found = solver_.poll();
    if (!found) return false;
    if (!solution_) solver_.start(*level_, {.survey = true, .limits = limits_});

    // A quick win sees little of the level, so only its route is shown until the survey is in.
    ReachPicture picture = picture_of(found->reach);
    if (!solution_ && found->verdict == Verdict::beatable) {
        reach_.route = std::move(picture.route);
    } else {
        reach_ = std::move(picture);
    }
    if (solution_ && solution_->verdict != Verdict::unknown) {
        solution_->reach = std::move(found->reach);
    } else {
        solution_ = std::move(found);
    }
    return true;
}

}  // namespace inkhop
