#include "inkhop/scenes/editor/proofreader.hpp"

#include <algorithm>

#include "inkhop/formats/level_text.hpp"
#include "inkhop/scenes/live_level.hpp"

namespace inkhop {
namespace {

/// Less than the command line allows, because this runs after every stroke.
SolveOptions proof_search(bool survey) {
    return {.survey = survey, .limits = {.budget = Seconds(5), .memory_bytes = std::size_t{256} << 20}};
}

}  // namespace

Proofreader::Reading Proofreader::read(const Manuscript::Ptr& manuscript, std::optional<RuleSet> forced_rules) {
    LevelReading reading = read_level(manuscript->bytes(), forced_rules);
    std::vector<Fault> faults;
    for (const Diagnostic& fault : reading.diagnostics.all())
        faults.push_back({fault, manuscript->cell_at(fault.place)});
    std::stable_partition(faults.begin(), faults.end(),
                          [](const Fault& fault) { return fault.diagnostic.severity == Severity::error; });
    return {std::move(faults), std::move(reading.level)};
}

bool Proofreader::follow(const Manuscript::Ptr& latest) {
    bool news = latest != latest_;
    if (news) {
        latest_ = latest;
        taken_up_ = false;
        solver_.cancel();
        solution_.reset();
    }
    if (reading_.valid() && reading_.wait_for(Seconds(0)) == std::future_status::ready) {
        take(reading_.get());
        news = true;
    }
    if (!reading_.valid() && !taken_up_) {
        taken_up_ = true;
        reading_ = std::async(std::launch::async, read, latest_, forced_rules_);
    }
    if (std::optional<Solution> solution = solver_.poll()) {
        take(std::move(*solution));
        news = true;
    }
    return news;
}

void Proofreader::take(Reading reading) {
    faults_ = std::move(reading.faults);
    level_ = std::move(reading.level);
    if (!level_) reach_ = {};
    if (level_ && taken_up_) solver_.start(*level_, proof_search(false));
}

/// The verdict comes first, as it is quick. The survey of all that can be reached follows it.
void Proofreader::take(Solution solution) {
    if (!solution_) solver_.start(*level_, proof_search(true));
    // A quick win sees little of the level, and showing that until the survey is in would make the picture flicker.
    ReachPicture picture = picture_of(solution.reach);
    if (!solution_ && solution.verdict == Verdict::beatable) {
        reach_.route = std::move(picture.route);
    } else {
        reach_ = std::move(picture);
    }
    if (solution_ && solution_->verdict != Verdict::unknown) {
        solution_->reach = std::move(solution.reach);
    } else {
        solution_ = std::move(solution);
    }
}

}  // namespace inkhop
