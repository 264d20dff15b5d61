#include "inkhop/view/world/route.hpp"

#include <algorithm>
#include <cmath>

#include "inkhop/view/world/hero_view.hpp"

namespace inkhop {
namespace {

constexpr float least_route_step_tiles = 0.15F;
/// The pen dwells on a blot or a hole for as long as this much line takes.
constexpr float pen_dwell_tiles = 4;
/// Off the paper it moves faster.
constexpr float lifted_pen_effort = 0.35F;

Trace trace_of(Mode mode) {
    if (mode == Mode::stroking) return Trace::stroke;
    return mode == Mode::riding ? Trace::ride : Trace::foot;
}

class RouteWriter {
public:
    explicit RouteWriter(const Level& level) : hero_(level), tile_(static_cast<float>(level.rules().tile_px.y)) {
        route_.push_back({middle(level)});
    }

    void follow(const Level& level, const Events& events) {
        hero_.advance(level, events, Motion::reduced);
        const Vec2f at = middle(level);
        if (events.has(EventKind::respawned)) {
            add(at, Trace::lift);
            kept_ = route_.size();
        } else if (events.has(EventKind::went_through_hole)) {
            add(last_place_, Trace::foot);
            add(last_place_, Trace::hole);
            add(at, Trace::lift);
            add(at, Trace::hole);
        } else if (level.won() || events.has(EventKind::died) || gap_to(at) >= least_route_step_tiles * tile_) {
            if (route_.back().trace != Trace::blot) add(at, trace_of(level.player().mode()));
        }
        if (events.has(EventKind::reached_checkpoint)) kept_ = route_.size();
        if (events.has(EventKind::died)) {
            for (RoutePoint& point : std::span(route_).subspan(kept_)) point.in_vain = true;
            add(at, Trace::blot);
        }
        last_place_ = at;
    }

    Route take() { return std::move(route_); }

private:
    /// A fall ends at the foot of the page.
    Vec2f middle(const Level& level) const {
        const Vec2f feet = hero_.feet(1);
        return {feet.x, std::min(feet.y - to_pixels(level.hero_box().height()) / 2,
                                 to_pixels(level.stage().bounds().bottom) - tile_ / 2)};
    }

    float gap_to(Vec2f at) const { return std::hypot(at.x - route_.back().at.x, at.y - route_.back().at.y); }

    void add(Vec2f at, Trace trace) {
        float effort = gap_to(at) * (trace == Trace::lift ? lifted_pen_effort : 1);
        if (trace == Trace::blot || trace == Trace::hole) effort = pen_dwell_tiles * tile_;
        route_.push_back({at, trace, false, route_.back().along + effort});
    }

    HeroView hero_;
    float tile_;
    Route route_;
    Vec2f last_place_;
    std::size_t kept_ = 0;  ///< how many points a death would not undo
};

}  // namespace

Route route_of(Level level, std::span<const Input> inputs) {
    RouteWriter writer(level);
    for (const Input input : inputs) {
        if (level.won()) break;
        const Events events = level.step(input);
        if (input.restart) {
            writer = RouteWriter(level);
        } else {
            writer.follow(level, events);
        }
    }
    return writer.take();
}

}  // namespace inkhop
