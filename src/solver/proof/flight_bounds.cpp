#include "proof/flight_bounds.hpp"

#include <cmath>

namespace inkhop {
namespace {

/// A tick's contacts are looked for on a straight line, which can stray this far from the way that he really went.
constexpr Fixed longest_provable_step = pixels(20);
/// For rounding, and for the last step off a ladder.
constexpr Fixed spare_height = pixels(4);
/// A contact or a landing counts from the end of its tick.
constexpr int spare_ticks = 2;

Fixed fastest_ride(const Stage& stage) {
    Fixed step = stage.has(Tile::belt_left) || stage.has(Tile::belt_right) ? per_tick(tuning::belt_speed) : 0;
    visit_ranges(stage, stage.bounds(), [&](const MoverRange& range) {
        if (range.kind == MoverKind::lift) step = std::max(step, range.longest_step.x);
    });
    return step;
}

bool has_enemies_to_stomp(const Stage& stage) {
    bool found = false;
    visit_ranges(stage, stage.bounds(), [&](const MoverRange& range) { found = found || can_be_stomped(range.kind); });
    return found;
}

}  // namespace

FlightBounds::FlightBounds(const Level& level) : stage_(level.stage()), arcs_(level.rules()) {
    const Rules& rules = level.rules();
    // After a live reload he may still have speed that the level no longer gives.
    const float drift = std::abs(level.player().drift());
    run_step_ = per_tick(std::max(rules.max_speed, std::abs(level.player().velocity().x - level.player().drift()))) +
                std::max(fastest_ride(stage_), per_tick(drift)) + 1;
    if (stage_.has_ink_moves()) run_step_ += per_tick(tuning::ride_speed);  // more than he can keep
    fall_step_ = per_tick(rules.max_fall) + tuning::longest_mover_step;

    const float sink_speed = std::min(rules.max_fall, rules.gravity / 2);
    sink_step_ = per_tick(sink_speed) - 1;
    sink_lead_ = to_fixed(sink_speed * sink_speed / (2 * rules.gravity));

    // A jump that is let go coasts on, and may begin as late as coyote time allows.
    const float coast_seconds = tuning::cut_rise_ticks * tick_seconds;
    arcs_.jump.height += to_fixed(rules.gravity * coast_seconds * coast_seconds / 2);
    arcs_.jump.ticks += tuning::cut_rise_ticks + rules.coyote_ticks;
    // A spring or a stomp peaks at a set height, so from deep in the thing he has farther to go.
    arcs_.bounce.ticks += arcs_.bounce.ticks / 2 + tuning::bounce_grace_ticks;
    arcs_.spring.ticks += arcs_.spring.ticks / 4 + 1;
    const Fixed depth = stage_.grid().tile.y + fall_step_;

    const auto allow = [this](const Arc& arc) {
        strongest_ = {std::max(strongest_.height, arc.height), std::max(strongest_.ticks, arc.ticks)};
    };
    allow(arcs_.jump);
    if (has_enemies_to_stomp(stage_)) allow({arcs_.bounce.height + depth, arcs_.bounce.ticks});
    if (stage_.has(Tile::spring)) allow({arcs_.spring.height + depth, arcs_.spring.ticks});
}

FlightBounds FlightBounds::without_bottles() const {
    FlightBounds bounds = *this;
    bounds.has_bottles_ = false;
    return bounds;
}

int FlightBounds::ticks_to_cross(Fixed distance) const {
    // In each column a corner may slide him on in no time, and a flag may bring him back a little ahead.
    const Fixed tile = stage_.grid().tile.x;
    const std::int64_t slid = std::int64_t{distance / tile + 2} * tuning::corner_correction;
    const std::int64_t brought = 2 * std::int64_t{tile} * std::ssize(stage_.checkpoints());
    return static_cast<int>(std::max<std::int64_t>(distance - slid - brought, 0) / run_step_);
}

bool FlightBounds::hold() const {
    return !stage_.rules().is_classic() && run_step_ <= longest_provable_step;
}

Ceiling FlightBounds::flight(Fixed from, const Arc& arc) const {
    const Fixed apex = from - arc.height - spare_height;
    return {apex, apex - sink_step_ * (arc.ticks + spare_ticks) - sink_lead_};
}

Ceiling FlightBounds::with_air_jump(Ceiling ceiling) const {
    if (!has_bottles_) return ceiling;
    const Ceiling more = flight(0, arcs_.jump);
    return {ceiling.apex + more.apex, ceiling.sinking + more.sinking};
}

Ceiling FlightBounds::most_from(Fixed y) const {
    return with_air_jump(flight(y, strongest_));
}

Fixed FlightBounds::sinking_over(Fixed distance) const {
    return static_cast<Fixed>(std::int64_t{distance} * sink_step_ / run_step_);
}

std::optional<Ceiling> FlightBounds::lift_at(const CellRange& feet, Floor floor) const {
    const TileMap& map = stage_.map();
    const Boxi row = stage_.grid().box_of(feet);
    std::optional<Ceiling> best;
    const auto offer = [&](Ceiling ceiling) { best = best ? best->or_higher(ceiling) : ceiling; };
    const auto throw_from = [&](Fixed y, const Arc& arc) { offer(with_air_jump(flight(y, arc))); };

    for (const Cell cell : feet) {
        if (floor == Floor::safe && map.can_stand_on(cell.shifted(0, 1))) throw_from(row.bottom, arcs_.jump);
    }
    for (const Cell cell : CellRange{feet.first.shifted(0, -1), feet.last}) {
        const Boxi box = stage_.grid().box_of(cell);
        if (map.tile(cell) == Tile::ladder) throw_from(box.top, arcs_.jump);
        if (map.tile(cell) == Tile::spring) throw_from(box.bottom, arcs_.spring);
        if (map.tile(cell) == Tile::bottle) offer(most_from(box.top));
    }
    const Boxi swept = {row.left, row.top - fall_step_, row.right, row.bottom + 1};
    visit_ranges(stage_, swept, [&](const MoverRange& range) {
        if (range.kind == MoverKind::lift) throw_from(std::max(swept.top, range.bounds.top), arcs_.jump);
    });
    const Boxi body = {row.left - tuning::stomp_reach, row.top - row.height(), row.right + tuning::stomp_reach,
                       row.bottom};
    visit_ranges(stage_, body, [&](const MoverRange& range) {
        if (can_be_stomped(range.kind)) throw_from(std::max(body.top - row.height(), range.bounds.top), arcs_.bounce);
    });
    return best;
}

}  // namespace inkhop
