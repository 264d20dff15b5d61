// A verdict is reached in rounds. A proof (proof/) tries to show that the goal is out of reach. A route builder
// (search/) tries to play there with the real `Level::step`, steered by a coarse model of the level (guide/). Each
// round that fails is followed by a more patient one, until a limit is met. Only a proof says `impossible`, and only
// a route that has been played from the start says `beatable`.

#include "inkhop/solver/solve.hpp"

#include <stdexcept>

#include "search/route_builder.hpp"
#include "search/survey.hpp"
#include "search/tidy.hpp"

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
        } catch (const LimitMet& limit) {
            if (!settled()) solution_.reason = limit.reason;
        }
        if (!settled()) describe_shortfall();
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
        if (options_.survey) try_survey();
        for (int round = 1; !settled(); ++round) {
            try_route(round);
            if (settled() && options_.survey) try_survey();
            if (!settled() && builder_->hopeless()) throw LimitMet{"the moves worth trying ran out"};
        }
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

    void try_survey() { survey(context(), prover_, solution_.inputs, solution_.reach); }

    /// Nothing is reported that has not been played from the start.
    void accept(std::vector<Input> inputs) {
        Level level = level_;
        const auto feet = [&] { return Vec2i{level.hero_box().centre().x, level.hero_box().bottom}; };
        std::vector<Vec2i> route = {feet()};
        for (const Input input : inputs) {
            coverage_.note(level.state(), level.step(input));
            route.push_back(feet());
        }
        const bool has_stars =
            !options_.all_stars || inputs.empty() || level.state().stars == std::ssize(level.stage().stars());
        if (!level.won() || !has_stars) throw std::logic_error("the solver found a route that does not win");
        solution_ = {Verdict::beatable, options_.all_stars ? "a route with every star was found" : "a route was found",
                     std::move(inputs)};
        solution_.reach.route = std::move(route);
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
