#pragma once

#include <future>

#include "inkhop/editor/model/parsed_level_file.hpp"
#include "inkhop/shell/background_verdict.hpp"

namespace inkhop {

struct Fault {
    Diagnostic diagnostic;
    std::optional<Cell> cell;  ///< none if it is outside the grid
};

/// Finds the faults of each version of a level, and whether it can be beaten, on other threads.
class BackgroundChecker {
public:
    explicit BackgroundChecker(std::optional<RuleSet> forced_rules);

    /// Takes up `latest` and collects what is ready, without ever waiting. True if there is something new to show.
    bool follow(const ParsedLevelFile::Ptr& latest);

    /// Of the last version that was read. Errors come first, and what the solver found comes last.
    const std::vector<Fault>& faults() const { return faults_; }
    /// Of the latest version; nothing while the search is on, or if there are errors.
    const std::optional<Solution>& solution() const { return verdict_.solution(); }
    const ReachPicture& reach() const { return verdict_.reach(); }
    const BackgroundVerdict& verdict() const { return verdict_; }
    const std::vector<Input>* next_dead_end() { return verdict_.next_dead_end(); }

private:
    struct Reading {
        std::vector<Fault> faults;
        std::optional<Level> level;
    };

    static Reading read(const ParsedLevelFile::Ptr& parsed, std::optional<RuleSet> forced_rules);
    void take(Reading reading);
    void take_findings();

    std::optional<RuleSet> forced_rules_;
    ParsedLevelFile::Ptr latest_;
    bool taken_up_ = false;  ///< the last reading to start was of `latest_`
    std::future<Reading> reading_;
    std::vector<Fault> faults_;
    std::size_t text_faults_ = 0;  ///< how many of them are not from the solver
    BackgroundVerdict verdict_;
};

}  // namespace inkhop
