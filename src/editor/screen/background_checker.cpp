#include "inkhop/editor/screen/background_checker.hpp"

#include <algorithm>

#include "inkhop/formats/level_text.hpp"
#include "inkhop/shell/findings.hpp"

namespace inkhop {

// It has less memory than the command line allows, because this runs after every stroke.
BackgroundChecker::BackgroundChecker(std::optional<RuleSet> forced_rules)
    : forced_rules_(forced_rules), verdict_({.memory_bytes = std::size_t{256} << 20}) {}

BackgroundChecker::Reading BackgroundChecker::read(const ParsedLevelFile::Ptr& parsed,
                                                   std::optional<RuleSet> forced_rules) {
    LevelReading reading = read_level(parsed->bytes(), forced_rules);
    std::vector<Fault> faults;
    for (const Diagnostic& fault : reading.diagnostics.all()) faults.push_back({fault, parsed->cell_at(fault.place)});
    std::stable_partition(faults.begin(), faults.end(),
                          [](const Fault& fault) { return fault.diagnostic.severity == Severity::error; });
    return {std::move(faults), std::move(reading.level)};
}

bool BackgroundChecker::follow(const ParsedLevelFile::Ptr& latest) {
    bool news = latest != latest_;
    if (news) {
        latest_ = latest;
        taken_up_ = false;
        verdict_.cancel();
        faults_.resize(text_faults_);
    }
    if (reading_.valid() && reading_.wait_for(Seconds(0)) == std::future_status::ready) {
        take(reading_.get());
        news = true;
    }
    if (!reading_.valid() && !taken_up_) {
        taken_up_ = true;
        reading_ = std::async(std::launch::async, read, latest_, forced_rules_);
    }
    if (!verdict_.poll()) return news;
    take_findings();
    return true;
}

void BackgroundChecker::take_findings() {
    Diagnostics findings;
    warn_of_findings(*verdict_.solution(), verdict_.level(), latest_->layout(), findings);
    faults_.resize(text_faults_);
    for (const Diagnostic& finding : findings.all()) faults_.push_back({finding, latest_->cell_at(finding.place)});
}

void BackgroundChecker::take(Reading reading) {
    faults_ = std::move(reading.faults);
    text_faults_ = faults_.size();
    if (!reading.level) verdict_.forget_picture();
    if (reading.level && taken_up_) verdict_.start(std::move(*reading.level));
}

}  // namespace inkhop
