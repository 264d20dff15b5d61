#pragma once

#include <future>

#include "inkhop/editor/manuscript.hpp"
#include "inkhop/solver/background_solver.hpp"
#include "inkhop/view/overlays.hpp"

namespace inkhop {

struct Fault {
    Diagnostic diagnostic;
    std::optional<Cell> cell;  ///< none if it is outside the grid
};

/// Finds the faults of each version of a level, and whether it can be beaten, on other threads.
class Proofreader {
public:
    explicit Proofreader(std::optional<RuleSet> forced_rules) : forced_rules_(forced_rules) {}

    /// Takes up `latest` and collects what is ready, without ever waiting. True if there is something new to show.
    bool follow(const Manuscript::Ptr& latest);

    /// Of the last version that was read. Errors come first.
    const std::vector<Fault>& faults() const { return faults_; }
    /// Of the latest version; nothing while the search is on, or if there are errors.
    const std::optional<Solution>& solution() const { return solution_; }
    const ReachPicture& reach() const { return reach_; }

private:
    struct Reading {
        std::vector<Fault> faults;
        std::optional<Level> level;
    };

    static Reading read(const Manuscript::Ptr& manuscript, std::optional<RuleSet> forced_rules);
    void take(Reading reading);
    void take(Solution solution);

    std::optional<RuleSet> forced_rules_;
    Manuscript::Ptr latest_;
    bool taken_up_ = false;  ///< the last reading to start was of `latest_`
    std::future<Reading> reading_;
    std::vector<Fault> faults_;
    std::optional<Level> level_;
    BackgroundSolver solver_;
    std::optional<Solution> solution_;
    ReachPicture reach_;
};

}  // namespace inkhop
