#pragma once

#include "search/search.hpp"
#include "slack/slack_gauge.hpp"

namespace inkhop {

/// One of the two is set.
struct SlackSearch {
    std::optional<RouteSlack> route;
    std::optional<PressSlack> too_tight;
};

/// Looks for a route whose every press has a slack of `ticks`. `known` is one that wins with less.
SlackSearch find_route_with_slack(SearchContext& context, const SolveOptions& options, const RouteSlack& known,
                                  int ticks);

/// `known`, or a route of a kinder `Fairness` if a short search finds one.
RouteSlack most_forgiving_route(SearchContext& context, const SolveOptions& options, RouteSlack known);

}  // namespace inkhop
