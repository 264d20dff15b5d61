// Riding a pen line. He goes from the middle of one cell to the middle of the next in his whole box, so wherever he
// leaves the line he is free of solids. The smooth curve and the small bead are the view's.

#include <algorithm>
#include <cstdlib>
#include <numbers>
#include <tuple>

#include "hero/jumping.hpp"
#include "hero/kept_speed.hpp"

namespace inkhop {
namespace {

/// The cell of a line that he touches, and that is nearest to his middle. `wanted` says which lines count.
template <typename Wanted>
std::optional<Cell> line_touched(const PlayerState& hero, const Stage& stage, const Boxi& box, const Wanted& wanted) {
    const Grid& grid = stage.grid();
    const Vec2i reach = grid.fitted({tuning::line_reach_px, tuning::line_reach_px});
    const int facing = static_cast<int>(facing_of(hero, stage));
    std::optional<Cell> nearest;
    std::tuple<Fixed, int, int> least;
    for (const Cell cell : grid.cells_in(box.grown(reach.x, reach.y))) {
        const PenLines::Id line = stage.lines().line_at(cell);
        if (line == PenLines::Id::none || !wanted(line)) continue;
        // Not across the corner of a wall.
        const Cell own = grid.cell_at(box.centre() - Vec2i{facing < 0 ? 1 : 0, 0});
        if (stage.map().is_wall({cell.x, own.y}) && stage.map().is_wall({own.x, cell.y})) continue;
        const Vec2i gap = grid.box_of(cell).centre() - box.centre();
        const std::tuple rank = {std::abs(gap.x) + std::abs(gap.y), -facing * cell.x, cell.y};
        if (nearest && rank >= least) continue;
        nearest = cell;
        least = rank;
    }
    return nearest;
}

std::optional<Cell> new_line_touched(const PlayerState& hero, const Stage& stage, const Boxi& box) {
    return line_touched(hero, stage, box, [&](PenLines::Id line) { return line != hero.ink.ride.left_line; });
}

Vec2i stick_of(const Input& input) {
    return {sign_of(input.tilt), static_cast<int>(input.vertical)};
}

/// How well one of the eight ways goes with a direction.
int agreement(Vec2i way, Vec2i direction) {
    return (way.x * direction.x + way.y * direction.y) * (way.x != 0 && way.y != 0 ? 71 : 100);
}

/// The join that goes best with the stick, and then with `going`. The last two only break ties, alike in a mirror.
std::optional<Vec2i> choose_join(const PlayerState& hero, const HeroTick& tick, Cell cell, Vec2i going, Vec2i back) {
    const int facing = static_cast<int>(facing_of(hero, tick.stage));
    const auto rank = [&](Vec2i way) {
        return std::tuple(agreement(way, stick_of(tick.input)), agreement(way, going), way.x * facing, -way.y);
    };
    std::optional<Vec2i> best;
    for (const Vec2i way : eight_ways) {
        if (way != back && tick.stage.lines().joins(cell, way) && (!best || rank(way) > rank(*best))) best = way;
    }
    return best;
}

/// The way out of a line that is only a dot: by the stick, or else as he was going, or else as he faces.
Vec2i way_through_dot(const PlayerState& hero, const HeroTick& tick, Vec2i going) {
    if (stick_of(tick.input) != Vec2i{}) return stick_of(tick.input);
    if (going == Vec2i{}) return {static_cast<int>(facing_of(hero, tick.stage)), 0};
    return *std::max_element(eight_ways.begin(), eight_ways.end(), [&](Vec2i a, Vec2i b) {
        return std::pair(agreement(a, going), -std::abs(a.y)) < std::pair(agreement(b, going), -std::abs(b.y));
    });
}

void place_bead(PlayerState& hero, const HeroTick& tick) {
    const Bead& bead = hero.ink.ride.bead;
    hero.position += tick.stage.lines().point(bead.cell, bead.way, bead.along) - tick.box_of(hero).centre();
    const bool diagonal = bead.way.x != 0 && bead.way.y != 0;
    hero.velocity =
        bead.way.as<float>() * (diagonal ? tuning::ride_speed / std::numbers::sqrt2_v<float> : tuning::ride_speed);
}

void burst_out(PlayerState& hero, const HeroTick& tick, Rise rise) {
    RideState& ride = hero.ink.ride;
    ride.left_line = tick.stage.lines().line_at(ride.bead.cell);
    ride.burst_ticks = tuning::burst_ticks;
    take_off(hero, rise);
    keep_speed(hero, tick.rules, hero.velocity.x);
    tick.events.add(EventKind::burst_out, tick.box_of(hero).centre());
}

void jump_out_of_line(PlayerState& hero, const HeroTick& tick) {
    burst_out(hero, tick, Rise::jump);
    hero.buffer_ticks = 0;
    hero.ink.kept_speed.y = std::min(hero.velocity.y, 0.0F);  // a line that dives takes nothing from the jump
    fly(hero, tick);
}

void shoot_out_of_end(PlayerState& hero, const HeroTick& tick) {
    hero.ink.ride.bead.along = 0;
    place_bead(hero, tick);
    burst_out(hero, tick, Rise::launch);
    hero.ink.ride.fling_ticks = tuning::fling_ticks;
    hero.coyote_ticks = static_cast<std::uint8_t>(std::min(tick.rules.coyote_ticks, tuning::fling_ticks - 1));
}

/// Only a fresh push turns him round. A stick that is merely still held must carry him through a loop.
void turn_if_pushed_back(Bead& bead, const HeroTick& tick) {
    const Vec2i stick = stick_of(tick.input);
    const Vec2i fresh = {stick.x != bead.stick.x ? stick.x : 0, stick.y != bead.stick.y ? stick.y : 0};
    bead.stick = stick.as<std::int8_t>();
    if (agreement(bead.way, fresh) >= 0 || agreement(bead.way, stick) >= 0) return;
    bead = {bead.cell.shifted(bead.way), -bead.way, tick.stage.lines().length(bead.cell, bead.way) - bead.along,
            bead.stick};
}

/// The line that he has left takes him again once he has been clear of it, or presses anew.
void count_down_burst(PlayerState& hero, const HeroTick& tick) {
    RideState& ride = hero.ink.ride;
    if (ride.fling_ticks > 0) --ride.fling_ticks;
    if (ride.burst_ticks > 0) --ride.burst_ticks;
    if (ride.left_line == PenLines::Id::none || ride.burst_ticks > tuning::burst_ticks - tuning::line_rest_ticks)
        return;
    const auto is_left = [&](PenLines::Id line) { return line == ride.left_line; };
    if (hero.ink.press_ticks > 0 || !line_touched(hero, tick.stage, tick.box_of(hero), is_left))
        ride.left_line = PenLines::Id::none;
}

}  // namespace

bool is_nearing_line(const PlayerState& hero, const HeroTick& tick) {
    if (!tick.stage.lines().any()) return false;
    const Vec2f velocity = hero.velocity + hero.ink.kept_speed;
    const Vec2i step = {per_tick(velocity.x), per_tick(velocity.y)};
    // No further than the press will last, or it would be lost.
    const int ticks = std::min<int>(tuning::line_foresight_ticks, hero.ink.press_ticks - 1);
    for (int ahead = 1; ahead <= ticks; ++ahead) {
        if (new_line_touched(hero, tick.stage, tick.box_of(hero).moved(step * ahead))) return true;
    }
    return false;
}

void try_to_ride(PlayerState& hero, const HeroTick& tick) {
    if (!tick.stage.lines().any() || hero.mode == Mode::riding) return;
    count_down_burst(hero, tick);
    if (!tick.input.ink && hero.ink.press_ticks == 0) return;
    const std::optional<Cell> cell = new_line_touched(hero, tick.stage, tick.box_of(hero));
    if (!cell) return;

    const Vec2i going = (hero.velocity + hero.ink.kept_speed).as<int>();
    const Vec2i way = choose_join(hero, tick, *cell, going, {}).value_or(way_through_dot(hero, tick, going));
    enter_mode(hero, Mode::riding);
    hero.ink.ride = {.bead = {*cell, way, 0, stick_of(tick.input).as<std::int8_t>()}};
    hero.ink.press_ticks = 0;
    hero.ink.stroke.spent = false;
    // An older press of jump was meant for the ground, and would throw him straight out again.
    if (hero.buffer_ticks < tick.rules.buffer_ticks) hero.buffer_ticks = 0;
    place_bead(hero, tick);
    tick.events.add(EventKind::soaked_in, tick.box_of(hero).centre());
}

void step_riding(PlayerState& hero, const HeroTick& tick) {
    const PenLines& lines = tick.stage.lines();
    Bead& bead = hero.ink.ride.bead;
    if (hero.buffer_ticks > 0) return jump_out_of_line(hero, tick);
    if (!lines.joins(bead.cell, bead.way)) return shoot_out_of_end(hero, tick);

    turn_if_pushed_back(bead, tick);
    bead.along += per_tick(tuning::ride_speed);
    while (bead.along >= lines.length(bead.cell, bead.way)) {
        bead.along -= lines.length(bead.cell, bead.way);
        bead.cell = bead.cell.shifted(bead.way);
        const std::optional<Vec2i> next = choose_join(hero, tick, bead.cell, bead.way, -bead.way);
        if (!next) return shoot_out_of_end(hero, tick);
        bead.way = *next;
    }
    place_bead(hero, tick);
}

}  // namespace inkhop
