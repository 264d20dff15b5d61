#include "inkhop/solver/solve.hpp"

#include <stdexcept>

#include "survey.hpp"
#include "tidy.hpp"
#include "tour.hpp"

namespace inkhop {
namespace {

/// One call of `solve`.
class Inquiry {
public:
    Inquiry(const Level& level, const SolveOptions& options)
        : level_(level),
          options_(options),
          effort_(options.limits),
          coverage_(level.stage()),
          prover_(level, effort_) {}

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
        if (!settled()) try_tour(0);
        if (!settled() && !proof_first) try_proof();
        if (options_.survey) try_survey();
        for (int round = 1; !settled(); ++round) {
            try_tour(round);
            if (settled() && options_.survey) try_survey();
            if (!settled() && tour_->hopeless()) throw LimitMet{"the moves worth trying ran out"};
        }
    }

    SearchKit& kit() {
        if (!kit_) kit_.emplace(level_, options_.hold_ticks, effort_, coverage_);
        return *kit_;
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

    void try_tour(int round) {
        if (tour_.emplace(kit(), options_.all_stars, round).run()) {
            return accept(tidy_route(level_, tour_->route(), options_, effort_));
        }
        if (!fewest_missed_ || tour_->missed_stars().size() < fewest_missed_->size())
            fewest_missed_ = tour_->missed_stars();
    }

    void try_survey() { survey(kit(), prover_, solution_.inputs, solution_.reach); }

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
        std::vector<Cell> missed = fewest_missed_.value_or(tour_ ? tour_->missed_stars() : std::vector<Cell>());
        std::sort(missed.begin(), missed.end(),
                  [](Cell a, Cell b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); });
        solution_.closest = coverage_.closest_to(missed.empty() ? level_.stage().exits() : missed);
        if (!solution_.reach.surveyed) solution_.reach.unreached_stars = std::move(missed);
    }

    const Level& level_;
    const SolveOptions& options_;
    Effort effort_;
    Coverage coverage_;
    Prover prover_;
    std::optional<SearchKit> kit_;
    std::optional<Tour> tour_;
    std::optional<std::vector<Cell>> fewest_missed_;
    Solution solution_;
};

}  // namespace

std::string_view name_of(Verdict verdict) {
    constexpr std::array<std::string_view, 3> names = {"beatable", "impossible", "unknown"};
    return names[static_cast<std::size_t>(verdict)];
}

Solution solve(const Level& level, const SolveOptions& options) {
    return Inquiry(level, options).conclude();
}

}  // namespace inkhop
