// A verdict is reached in rounds. A proof (proof/) tries to show that the goal is out of reach. A route builder
// (search/) tries to play there with the real `Level::step`, steered by a coarse model of the level (guide/). Each
// round that fails is followed by a more patient one, until a limit is met. Only a proof says `impossible`, and only
// a route that has been played from the start says `beatable`.

#include "inkhop/solver/solve.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "dead_ends/dead_ends.hpp"
#include "route_facts.hpp"
#include "search/route_builder.hpp"
#include "search/survey.hpp"
#include "search/tidy.hpp"
#include "slack/forgiving_route.hpp"
#include "variants.hpp"

namespace inkhop {
namespace {

/// One call of `solve`.
class SolveRun {
public:
    SolveRun(const Level& level, const SolveOptions& options)
        : level_(level),
          options_(options),
          budget_(options.limits),
          coverage_(level.stage()),
          prover_(level, budget_) {}

    Solution conclude() {
        try {
            investigate();
            follow_up();
        } catch (const LimitMet& limit) {
            if (!settled()) solution_.reason = limit.reason;
            if (!settled() && untimed_ticks_) solution_.reason += "; " + lateness();
            if (solution_.verdict == Verdict::beatable && options_.least_slack.value_or(0) > 1 && !slack_met_)
                reject_route(limit.reason);
        }
        if (!settled() && !solution_.too_tight) describe_shortfall();
        coverage_.fill(solution_.reach);
        return std::move(solution_);
    }

private:
    bool settled() const { return solution_.verdict != Verdict::unknown; }
    bool wants_every_star() const { return options_.all_stars || level_.stage().exits().empty(); }

    void investigate() {
        if (level_.won()) return accept({});
        // The classic proof is slow, so there the search goes first.
        const bool proof_first = !level_.rules().is_classic();
        if (level_.stage().exits().empty() && level_.stage().stars().empty())
            refute("there is no exit and there are no stars");
        if (!settled() && proof_first) try_proof();
        if (!settled()) try_route(0);
        if (!settled() && !proof_first) try_proof();
        if (!settled()) try_without_clock();
        if (options_.survey) try_survey();
        for (int round = 1; !settled(); ++round) {
            try_route(round);
            if (settled() && options_.survey) try_survey();
            if (!settled() && builder_->hopeless()) throw LimitMet{"the moves worth trying ran out"};
            if (!settled() && is_far_too_late()) {
                solution_.reason = lateness();
                return;
            }
        }
    }

    /// What there is to find out once the verdict is in. The most useful comes first, as a limit may cut it short.
    void follow_up() {
        if (solution_.verdict == Verdict::beatable && (options_.least_slack || options_.survey)) {
            solution_.slack = measure_slack(level_, solution_.inputs, budget_);
            if (options_.least_slack) demand_slack(*options_.least_slack);
        }
        if (!options_.survey || !settled()) return;
        const bool can_strand = solution_.verdict == Verdict::beatable && floors_;
        if (can_strand) {
            solution_.slack = most_forgiving_route(context(), options_, *solution_.slack);
            solution_.reach.route = trail_of(level_, solution_.slack->inputs);
        }
        solution_.dead_ends = can_strand ? find_dead_ends(context(), *floors_) : std::vector<DeadEnd>();
        if (can_strand) solution_.bypassed_doors = find_bypassed_doors(level_, budget_);
        solution_.surveyed_all = true;
    }

    void demand_slack(int ticks) {
        if (least_slack_of(*solution_.slack) < ticks) {
            SlackSearch found = find_route_with_slack(context(), options_, *solution_.slack, ticks);
            solution_.too_tight = found.too_tight;
            if (!found.route) return reject_route("");
            accept(found.route->inputs);
            solution_.slack = std::move(found.route);
        }
        slack_met_ = true;
    }

    /// The route that was found has too little slack, or a limit was met before that was known.
    void reject_route(const std::string& limit) {
        const std::optional<PressSlack> tight =
            solution_.too_tight || !solution_.slack ? solution_.too_tight : solution_.slack->tightest;
        solution_ = {.reason = fmt::format("no route was found with a slack of {}{}{}", *options_.least_slack,
                                           limit.empty() ? "" : " before ", limit),
                     .too_tight = tight};
        if (tight) solution_.closest = tight->cell;
    }

    /// Finds out whether it is the clock that is in the way.
    void try_without_clock() {
        const std::optional<std::vector<Input>> route = route_without_clock(level_, options_, budget_);
        if (!route) return;
        if (std::ssize(*route) <= level_.state().time_left_ticks) return accept(*route);
        untimed_ticks_ = static_cast<int>(route->size());
    }

    /// Routes are seldom a quarter longer than they need be.
    bool is_far_too_late() const { return untimed_ticks_ && *untimed_ticks_ * 4 > level_.state().time_left_ticks * 5; }

    std::string lateness() const {
        return fmt::format("the time limit leaves {:.3g} s, and the quickest route found takes {:.1f} s",
                           static_cast<double>(level_.state().time_left_ticks) / ticks_per_second,
                           static_cast<double>(*untimed_ticks_) / ticks_per_second);
    }

    SearchContext& context() {
        if (!context_) context_.emplace(level_, options_.hold_ticks, budget_, coverage_);
        return *context_;
    }

    void try_proof() {
        std::optional<std::string> reason = prover_.why_impossible(options_.all_stars);
        if (!reason) return;
        if (wants_every_star()) solution_.reach.unreached_stars = prover_.out_of_reach(level_.stage().stars());
        refute(std::move(*reason));
    }

    void refute(std::string reason) {
        solution_.verdict = Verdict::impossible;
        solution_.reason = std::move(reason);
    }

    void try_route(int round) {
        if (builder_.emplace(context(), options_.all_stars, round).run()) {
            return accept(tidy_route(level_, builder_->route(), options_, budget_));
        }
        if (!fewest_missed_ || builder_->missed_stars().size() < fewest_missed_->size())
            fewest_missed_ = builder_->missed_stars();
    }

    void try_survey() { survey(context(), prover_, solution_.inputs, floors_.emplace(context()), solution_.reach); }

    /// Nothing is reported that has not been played from the start.
    void accept(std::vector<Input> inputs) {
        Level level = level_;
        for (const Input input : inputs) coverage_.note(level.state(), level.step(input));
        const bool has_stars =
            !options_.all_stars || inputs.empty() || level.state().stars == std::ssize(level.stage().stars());
        if (!level.won() || !has_stars) throw std::logic_error("the solver found a route that does not win");
        solution_ = {Verdict::beatable, options_.all_stars ? "a route with every star was found" : "a route was found",
                     std::move(inputs)};
        solution_.reach.route = trail_of(level_, solution_.inputs);
        solution_.route = facts_of(level_, solution_.inputs);
    }

    void describe_shortfall() {
        std::vector<Cell> missed = fewest_missed_.value_or(builder_ ? builder_->missed_stars() : std::vector<Cell>());
        std::sort(missed.begin(), missed.end(),
                  [](Cell a, Cell b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); });
        solution_.closest = coverage_.closest_to(missed.empty() ? level_.stage().exits() : missed);
        if (!solution_.reach.surveyed) solution_.reach.unreached_stars = std::move(missed);
    }

    const Level& level_;
    const SolveOptions& options_;
    SearchBudget budget_;
    Coverage coverage_;
    Prover prover_;
    std::optional<SearchContext> context_;
    std::optional<RouteBuilder> builder_;
    std::optional<std::vector<Cell>> fewest_missed_;
    std::optional<FloorGraph> floors_;
    std::optional<int> untimed_ticks_;  ///< of a route that wins but for the time limit
    bool slack_met_ = false;
    Solution solution_;
};

}  // namespace

std::string_view name_of(Verdict verdict) {
    constexpr std::array<std::string_view, 3> names = {"beatable", "impossible", "unknown"};
    return names[static_cast<std::size_t>(verdict)];
}

Solution solve(const Level& level, const SolveOptions& options) {
    return SolveRun(level, options).conclude();
}

}  // namespace inkhop
