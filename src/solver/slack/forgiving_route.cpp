// The route builder runs again, with a search that drops each state that it came to by too tight a press. What it
// finds is then measured as a whole, like any other route.

#include "slack/forgiving_route.hpp"

#include <cstdlib>

#include "route_facts.hpp"
#include "search/route_builder.hpp"
#include "search/tidy.hpp"

namespace inkhop {
namespace {

constexpr int slack_rounds = 3;
constexpr int run_up_ticks = 60;
constexpr int settled_ticks = 12;
// What a short search may spend on each grade of fairness.
constexpr std::int64_t least_grade_states = 6'000;
constexpr std::int64_t grade_states_per_tick = 12;

/// While one lives, the searches of a context keep to a slack.
class SlackDemand {
public:
    SlackDemand(SearchContext& context, int ticks) : context_(context) { context.least_slack = ticks; }
    ~SlackDemand() { context_.least_slack = 0; }
    SlackDemand(const SlackDemand&) = delete;
    SlackDemand& operator=(const SlackDemand&) = delete;

private:
    SearchContext& context_;
};

/// Of the presses of `known` that have less than `ticks`, the nearest to where `stuck` ends.
PressSlack tight_press_near(const Level& level, const RouteSlack& known, int ticks, std::span<const Input> stuck) {
    const Vec2i end = trail_of(level, stuck).back();
    const auto rank = [&](const PressSlack& press) {
        return std::pair(press.ticks >= ticks, std::abs(press.feet.x - end.x) + std::abs(press.feet.y - end.y));
    };
    return *std::min_element(known.presses.begin(), known.presses.end(),
                             [&](const PressSlack& a, const PressSlack& b) { return rank(a) < rank(b); });
}

/// As much of `known` as has that slack, less a run-up. It ends on a footing, well after a press.
std::vector<Input> sound_opening(const SearchContext& context, const RouteSlack& known, int ticks) {
    const auto is_tight = [&](const PressSlack& press) { return press.ticks < ticks; };
    const auto tight = std::find_if(known.presses.begin(), known.presses.end(), is_tight);
    const int last = tight == known.presses.end() ? 0 : tight->tick - run_up_ticks;
    Level level = context.level;
    int length = 0;
    for (int tick = 0, grounded = 0; tick < last; ++tick) {
        level.step(known.inputs[static_cast<std::size_t>(tick)]);
        grounded = has_footing(level.player()) && level.state().status == RunStatus::playing ? grounded + 1 : 0;
        if (grounded >= settled_ticks && (tick + 1) % context.hold_ticks == 0) length = tick + 1;
    }
    return {known.inputs.begin(), known.inputs.begin() + length};
}

/// A route that dies is looked for only if the known one does.
int first_round_for(const Level& level, const RouteSlack& known) {
    return facts_of(level, known.inputs).deaths > 0 ? RouteBuilder::first_round_with_deaths : 0;
}

}  // namespace

SlackSearch find_route_with_slack(SearchContext& context, const SolveOptions& options, const RouteSlack& known,
                                  int ticks) {
    const Level& level = context.level;
    const SlackDemand demand(context, ticks);
    std::vector<Input> stuck;
    for (int round = first_round_for(level, known); round < slack_rounds; ++round) {
        RouteBuilder builder(context, options.all_stars, round);
        if (!builder.run(round == 0 ? sound_opening(context, known, ticks) : std::vector<Input>())) {
            stuck = builder.route();
            continue;
        }
        for (const std::vector<Input>& route :
             {tidy_route(level, builder.route(), options, context.budget), builder.route()}) {
            RouteSlack slack = measure_slack(level, route, context.budget);
            if (least_slack_of(slack) >= ticks) return {std::move(slack)};
        }
    }
    RouteSlack exact = known;
    SlackGauge gauge(level, level.state(), known.inputs, context.budget);
    for (PressSlack& press : exact.presses) press = gauge.measure(press.tick, ticks).value();
    return {std::nullopt, tight_press_near(level, exact, ticks, stuck)};
}

RouteSlack most_forgiving_route(SearchContext& context, const SolveOptions& options, RouteSlack known) {
    const std::int64_t states = least_grade_states + grade_states_per_tick * std::ssize(known.inputs);
    for (const Fairness grade : {Fairness::gentle, Fairness::fair, Fairness::hard}) {
        if (least_slack_of(known) >= least_slack_for(grade)) break;
        const SlackDemand demand(context, least_slack_for(grade));
        RouteBuilder builder(context, options.all_stars, first_round_for(context.level, known));
        bool found = false;
        context.budget.within(states,
                              [&] { found = builder.run(sound_opening(context, known, least_slack_for(grade))); });
        if (!found) continue;
        RouteSlack slack = measure_slack(context.level, builder.route(), context.budget);
        if (least_slack_of(slack) > least_slack_of(known)) known = std::move(slack);
    }
    return known;
}

}  // namespace inkhop
