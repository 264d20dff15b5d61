// The hero moves from cell to cell. On taking off he is given rows to rise and half-columns to carry him sideways;
// moving spends them, and each row crossed earns a little more carry. StanceGraph follows these moves from the start,
// and the shortest ways through that graph are the guide's estimates.

#include "guide/coarse_move_model.hpp"

#include <cmath>

namespace inkhop {
namespace {

constexpr int sky_rows = 8;
constexpr int most_rise_rows = 24;
constexpr int most_carry = 40;
constexpr int carry_per_column = 2;
/// A falling hero cannot save up more than this for later.
constexpr int most_falling_carry = 3;

// Costs, in ticks. What needs luck or timing costs more than it takes, so that plain ways are tried first.
constexpr int row_ticks = 2;
constexpr int take_off_ticks = 6;
constexpr int climb_row_ticks = 10;
constexpr int ride_ticks = 5;
constexpr int drop_through_ticks = 10;
constexpr int air_jump_ticks = 20;
constexpr int stomp_ticks = 90;
constexpr int past_spikes_ticks = 20;
constexpr int last_column_ticks = 2;
constexpr int stroke_ticks = 24;
constexpr int kick_ticks = 16;
constexpr int soak_ticks = 24;
constexpr int line_cell_ticks = 4;
constexpr int burst_ticks = 10;
constexpr int tissue_ticks = 20;
constexpr int beat_block_ticks = 20;
constexpr int switch_ticks = 10;

constexpr int boarding_ticks(Support support) {
    return support == Support::lift ? 40 : (support == Support::ground ? 0 : 24);
}

std::uint8_t clamped_byte(int value, int most) {
    return static_cast<std::uint8_t>(std::clamp(value, 0, most));
}

int rounded_up(float value) {
    return static_cast<int>(std::ceil(value));
}

}  // namespace

CoarseMoveModel::CoarseMoveModel(const Stage& stage)
    : stage_(stage),
      arcs_(stage.rules()),
      cells_{{0, -sky_rows}, stage.map().cells().last},
      speed_(top_speed(stage.rules())),
      marks_(cell_count()) {
    const Rules& rules = stage.rules();
    const Vec2f tile = rules.tile_px.as<float>();
    body_rows_ = (rules.hero_px.height() - 1) / rules.tile_px.y + 1;
    column_ticks_ = std::clamp(rounded_up(tile.x / speed_ * ticks_per_second), 2, 60);
    carry_per_row_ = std::min(rounded_up(carry_per_column * speed_ / rules.max_fall * tile.y / tile.x), most_carry);

    const TileMap& map = stage.map();
    for (const Cell cell : cells_) {
        bool fits = map.tile(cell) != Tile::spikes || !map.is_solid(cell.shifted(0, 1)) || rules.is_classic();
        for (const Cell part : CellRange{cell.shifted(0, 1 - body_rows_), cell}) {
            fits = fits && (!map.is_wall(part) || map.is_slope(part)) &&
                   (map.tile(part) != Tile::tissue || stage.uses_ink());
        }
        marks_[index_of(cell)].fits = fits;
    }
    mark_lanes();
    mark_actors();
}

void CoarseMoveModel::mark_lanes() {
    const Grid& grid = stage_.grid();
    visit_ranges(stage_, stage_.bounds(), [&](const MoverRange& range) {
        if (range.kind == MoverKind::lift) {
            Boxi feet = range.bounds.moved({0, -1});
            feet.bottom -= grid.fitted({0, tuning::lift_thickness_px}).y - 1;
            for (const Cell cell : grid.cells_in(feet).clipped_to(cells_)) marks_[index_of(cell)].lift = true;
        } else if (can_be_stomped(range.kind)) {
            for (const Cell cell : grid.cells_in(range.bounds).clipped_to(cells_)) marks_[index_of(cell)].enemy = true;
        }
    });
}

void CoarseMoveModel::mark_actors() {
    const TileMap& map = stage_.map();
    stage_.actors().visit(stage_.bounds(), [&](const ActorRoster::Member& actor) {
        const Tile tile = map.tile(actor.home);
        // A charger can be lured anywhere along its floor.
        for (const int way : {-1, 1}) {
            const auto is_floor = [&](Cell cell) {
                return !map.is_solid(cell) && map.can_stand_on(cell.shifted(0, 1));
            };
            for (Cell cell = actor.home.shifted(std::min(way, 0), 0);
                 tile == Tile::charger && is_floor(cell) && !marks_[index_of(cell)].enemy; cell.x += way) {
                marks_[index_of(cell)].enemy = true;
            }
        }
        if (tile != Tile::pin) return;
        Cell stuck = actor.home;
        while (map.contains(stuck) && !map.can_stand_on(stuck.shifted(0, 1))) ++stuck.y;
        if (map.contains(stuck)) marks_[index_of(stuck.shifted(0, -1))].lift = true;
    });
}

/// A block on a beat is taken to be filled or open as suits him, so it is never one of these.
bool CoarseMoveModel::is_filled_block(Cell cell, EnumSet<Group> flipped) const {
    if (!stage_.map().info(cell).has(Trait::swaps) || stage_.block_at(cell).period_ticks > 0) return false;
    return (stage_.map().tile(cell) == Tile::inked) != flipped.has(stage_.block_at(cell).group());
}

bool CoarseMoveModel::fits(Cell cell, EnumSet<Group> flipped) const {
    return cells_.contains(cell) && marks_[index_of(cell)].fits && !is_filled_block(cell, flipped);
}

bool CoarseMoveModel::offers(Cell cell, Support support, EnumSet<Group> flipped) const {
    const TileMap& map = stage_.map();
    if (!fits(cell, flipped) || map.tile(cell) == Tile::spring) return false;
    if (support == Support::lift) return marks_[index_of(cell)].lift;
    if (support == Support::ladder) return map.tile(cell) == Tile::ladder;
    if (support == Support::line) return map.tile(cell) == Tile::line;
    const Cell below = cell.shifted(0, 1);
    if (map.is_slope(cell) || map.is_slope(below)) return map.is_slope(cell);
    const bool switched = map.info(below).has(Trait::swaps) && stage_.block_at(below).period_ticks == 0;
    return switched ? is_filled_block(below, flipped) : map.can_stand_on(below);
}

Stance CoarseMoveModel::settled(Stance stance, Cell cell, Support support) const {
    const bool on_wax = support == Support::ground && stage_.map().tile(cell.shifted(0, 1)) == Tile::wax;
    stance = stance.at(cell, support);
    stance.stroke = stance.stroke || (!on_wax && stage_.rules().abilities.has(Ability::stroke));
    stance.kicked = 0;
    return stance;
}

/// Slopes and tissue let him through one way only.
bool CoarseMoveModel::can_go(Cell from, const Stance& to) const {
    const TileMap& map = stage_.map();
    if (!fits(to.cell, to.flipped)) return false;
    const Vec2i step = {to.cell.x - from.x, to.cell.y - from.y};
    if (step.x == 0 && step.y != 0 && map.is_slope(step.y > 0 ? from : to.cell)) return false;
    if (step.y == 0 && map.is_slope(to.cell) && !map.is_slope(from) && step.x == stage_.slopes().downhill(to.cell))
        return false;
    return map.tile(to.cell) != Tile::tissue || map.tile(from) == Tile::tissue || to.dart != 0 || step == Vec2i{} ||
           stage_.lines().any() || (step.y == 0 && to.stroke);
}

Stance CoarseMoveModel::flight(const Stance& from, int rows, float seconds, float speed) const {
    const float columns = seconds * speed / static_cast<float>(stage_.rules().tile_px.x) + 1;
    const int carry = static_cast<int>(columns * carry_per_column) - rows * carry_per_row_;
    Stance stance = from.at(from.cell);
    stance.rise = clamped_byte(rows, most_rise_rows);
    stance.carry = clamped_byte(std::max(carry, carry_per_column), most_carry);
    return stance;
}

Stance CoarseMoveModel::take_off(const Stance& from, const Arc& arc, float extra_speed) const {
    const Rules& rules = stage_.rules();
    const float speed = speed_ + extra_speed;
    // He hangs at the top of the arc, and his box is wider than a point.
    const float seconds = static_cast<float>(arc.ticks + rules.coyote_ticks) * tick_seconds +
                          std::min(rules.max_fall / rules.gravity / 2, 0.5F) +
                          static_cast<float>(rules.hero_px.width()) / 2 / speed;
    return flight(from, arc.height / stage_.grid().tile.y, seconds, speed);
}

void CoarseMoveModel::visit_moves(const Stance& from, MoveVisitor visitor) const {
    const auto arrive = [&](Stance to, int ticks) {
        if (!can_go(from.cell, to)) return;
        const TileInfo& info = stage_.map().info(to.cell);
        if (to.cell != from.cell) {
            to.bottle = to.bottle || info.tile == Tile::bottle;
            to.stroke = to.stroke || (info.tile == Tile::bottle && stage_.rules().abilities.has(Ability::stroke));
            if (info.tile == Tile::spikes) ticks += past_spikes_ticks;
            if (info.tile == Tile::tissue) ticks += tissue_ticks;
            if (info.has(Trait::swaps) && stage_.block_at(to.cell).period_ticks > 0) ticks += beat_block_ticks;
        }
        visitor(to, ticks);
    };
    if (from.dart != 0) return visit_dart(from, arrive);
    if (from.support == Support::line) return visit_line_moves(from, arrive);
    visit_things(from, visitor);
    if (from.support != Support::none) return visit_supported_moves(from, arrive);
    visit_flying_moves(from, arrive);
    visit_boosts(from, arrive);
    if (stage_.has_ink_moves()) visit_ink_moves(from, arrive);
}

void CoarseMoveModel::visit_supported_moves(const Stance& from, MoveVisitor visitor) const {
    const TileMap& map = stage_.map();
    const auto step = [&](Cell to, int ticks) {
        for (const Support support : {Support::ground, Support::ladder, Support::lift}) {
            const bool climbs = support == Support::ladder || from.support == Support::ladder;
            const bool rides = support == Support::lift && from.support == Support::lift;
            if (!offers(to, support, from.flipped) || (to.x == from.cell.x && !climbs && !rides)) continue;
            const int boarding = support == Support::lift && !rides ? boarding_ticks(support) : 0;
            visitor(settled(from, to, support), rides ? ride_ticks : ticks + boarding);
        }
    };
    for (const int way : {-1, 1}) {
        step(from.cell.shifted(way, 0), column_ticks_);
        step(from.cell.shifted(0, way), climb_row_ticks);
        if (map.is_slope(from.cell) && stage_.slopes().downhill(from.cell) == -way)
            step(from.cell.shifted(way, -1), column_ticks_);
        const Cell lower = from.cell.shifted(way, 1);
        if (map.is_slope(lower) && stage_.slopes().downhill(lower) == way) step(lower, column_ticks_);
    }

    const TileInfo& below = map.info(from.cell.shifted(0, 1));
    const bool carried =
        (below.has(Trait::carries_hero) && below.collision == Collision::solid) || from.support == Support::lift;
    visitor(take_off(from, arcs_.jump, carried ? tuning::belt_speed : 0), take_off_ticks);
    Stance dropping = from.at(from.cell);
    dropping.carry = carry_per_column + 1;
    visitor(dropping, 1);
}

void CoarseMoveModel::visit_flying_moves(const Stance& from, MoveVisitor visitor) const {
    const auto fly = [&](int columns, int rows, int rise, int carry, int ticks) {
        Stance to = from.at(from.cell.shifted(columns, rows));
        to.rise = clamped_byte(rise, most_rise_rows);
        to.carry = clamped_byte(carry, most_carry);
        visitor(to, ticks);
    };
    if (from.rise > 0) fly(0, -1, from.rise - 1, from.carry + carry_per_row_, row_ticks);
    if (from.carry >= carry_per_column) {
        const int left = from.carry - carry_per_column;
        const int ticks = column_ticks_ + (left == 0 && from.rise == 0 ? last_column_ticks : 0);
        for (const int way : {-1, 1}) fly(way, 0, from.rise, left, ticks);
    }
    const bool held_up = stage_.map().info(from.cell.shifted(0, 1)).collision == Collision::platform;
    if (!held_up || !stage_.rules().is_classic()) {
        fly(0, 1, 0, std::min<int>(from.carry, most_falling_carry) + carry_per_row_,
            held_up ? drop_through_ticks : row_ticks);
    }

    for (const Support support : {Support::ground, Support::ladder, Support::lift}) {
        if (!offers(from.cell, support, from.flipped)) continue;
        Stance landed = settled(from, from.cell, support);
        landed.bottle = from.bottle && support == Support::ladder;
        visitor(landed, boarding_ticks(support) + 1);
    }
}

void CoarseMoveModel::visit_boosts(const Stance& from, MoveVisitor visitor) const {
    const Stance refilled = settled(from, from.cell, Support::none);
    if (stage_.map().tile(from.cell) == Tile::spring) visitor(take_off(refilled, arcs_.spring), 1);
    if (from.bottle) {
        Stance drunk = from;
        drunk.bottle = false;
        visitor(take_off(drunk, arcs_.jump), air_jump_ticks);
    }
    if (from.rise == 0 && marks_[index_of(from.cell)].enemy) {
        const Fixed enemy_height = stage_.grid().fitted(tuning::walker_px).y;
        visitor(take_off(refilled, {arcs_.bounce.height + enemy_height, arcs_.bounce.ticks}), stomp_ticks);
    }
}

void CoarseMoveModel::visit_ink_moves(const Stance& from, MoveVisitor visitor) const {
    const TileMap& map = stage_.map();
    if (offers(from.cell, Support::line, from.flipped)) visitor(settled(from, from.cell, Support::line), soak_ticks);
    for (const int way : {-1, 1}) {
        if (from.stroke) {
            Stance darting = from.at(from.cell);
            darting.stroke = false;
            darting.kicked = 0;
            darting.dart = static_cast<std::int8_t>(way * tuning::stroke_tiles);
            visitor(darting, stroke_ticks);
        }
        const Cell wall = from.cell.shifted(way, 0);
        const bool holds = map.contains(wall) && !fits(wall, from.flipped) && map.is_solid(wall) &&
                           !map.info(wall).has(Trait::repels_ink);
        if (!stage_.rules().abilities.has(Ability::cling) || !holds || from.kicked == way) continue;
        Stance kicking = take_off(from, {static_cast<Fixed>(static_cast<float>(arcs_.jump.height) * tuning::kick_share),
                                         arcs_.jump.ticks * 2 / 3});
        kicking.kicked = static_cast<std::int8_t>(way);
        visitor(kicking, kick_ticks);
    }
}

/// A column at a time, so that it meets doors and things. It ends on the wet line, from which he jumps.
void CoarseMoveModel::visit_dart(const Stance& from, MoveVisitor visitor) const {
    const int way = sign_of(from.dart);
    Stance next = from;
    next.cell.x += way;
    if (!can_go(from.cell, next)) return visitor(take_off(from, arcs_.jump), take_off_ticks);
    next.dart = static_cast<std::int8_t>(from.dart - way);
    visitor(next.dart != 0 ? next : take_off(next, arcs_.jump), column_ticks_);
}

void CoarseMoveModel::visit_line_moves(const Stance& from, MoveVisitor visitor) const {
    const float extra_speed = std::max(tuning::ride_speed - speed_, 0.0F);
    const PenLines& lines = stage_.lines();
    bool climbs = false;
    for (const Vec2i way : eight_ways) {
        if (!lines.joins(from.cell, way)) continue;
        visitor(from.at(from.cell.shifted(way), Support::line), line_cell_ticks);
        climbs = climbs || way.y > 0;
    }
    const float lift_px = tuning::ride_speed * tuning::ride_speed / (2 * stage_.rules().gravity);
    const Arc arc = {arcs_.jump.height + (climbs ? to_fixed(lift_px) : 0), arcs_.jump.ticks};
    visitor(take_off(from, arc, extra_speed), burst_ticks);
}

void CoarseMoveModel::visit_things(const Stance& from, MoveVisitor visitor) const {
    const Tile tile = stage_.map().tile(from.cell);
    Stance next = from;
    if (tile == Tile::block_switch) {
        next.flipped.toggle(stage_.group_at(from.cell));
        visitor(next, switch_ticks);
    } else if (const std::optional<Cell> other = tile == Tile::hole ? stage_.other_hole(from.cell) : std::nullopt) {
        next.cell = *other;
        next.support = Support::none;
        next.carry = std::max<std::uint8_t>(next.carry, carry_per_column);
        visitor(next, 1);
    }
}

Stance CoarseMoveModel::stance_of(const LevelState& state) const {
    const Player& player = state.player;
    const Rules& rules = stage_.rules();
    const Grid& grid = stage_.grid();
    const Boxi box = player.box(rules);
    const Fixed feet =
        player.mode() == Mode::riding ? box.centre().y : box.bottom - 1 - pixels(rules.platform_inset_px);
    Stance here{.cell = {grid.column_at(box.centre().x), std::clamp(grid.row_at(feet), cells_.first.y, cells_.last.y)},
                .bottle = player.has_air_jump(),
                .stroke = rules.abilities.has(Ability::stroke) && !player.stroke_spent(),
                .flipped = state.changes.flipped};
    const InkState& ink = player.state().ink;
    if (ink.wall.kicked_from && ink.wall.grace_ticks == 0) here.kicked = static_cast<std::int8_t>(ink.wall.side);
    const float extra_speed = std::abs(player.drift() + ink.kept_speed.x);

    if (player.mode() == Mode::riding) return here.at(here.cell, Support::line);
    if (player.mode() == Mode::stroking) {
        const int left = tuning::stroke_tiles * (tuning::stroke_ticks - ink.stroke.ticks);
        here = take_off(here, arcs_.jump);
        here.dart = static_cast<std::int8_t>(static_cast<int>(ink.stroke.way) *
                                             ((left + tuning::stroke_ticks / 2) / tuning::stroke_ticks));
        return here;
    }
    if (player.on_ground() || player.climbing() || player.coyote_ticks() > 0) {
        Stance stance = take_off(here, arcs_.jump, extra_speed);
        if (player.climbing()) stance.support = Support::ladder;
        if (player.on_firm_ground()) {
            const bool on_tiles =
                player.footing()->lift_step == Vec2i{} &&
                !(stage_.has(Tile::pin) && box.bottom % grid.tile.y != 0 && player.footing()->downhill_run == 0);
            stance.support = on_tiles ? Support::ground : Support::lift;
        }
        return stance;
    }
    return flight_left(here, player, feet, extra_speed);
}

Stance CoarseMoveModel::flight_left(const Stance& here, const Player& player, Fixed feet, float extra_speed) const {
    const Rules& rules = stage_.rules();
    const float upward = -player.velocity().y;
    float seconds = upward / rules.gravity;
    float height_px = upward > 0 ? upward * seconds / 2 : 0;
    if ((player.rise() == Rise::jump || player.rise() == Rise::kick) && rules.handling == Handling::curve) {
        const std::span<const float> rest = std::span(stage_.jump_speeds()).subspan(player.rise_ticks());
        const float kept = player.state().ink.kept_speed.y;
        height_px = kept * kept / (2 * rules.gravity);
        for (const float speed : rest) height_px += speed * tick_seconds;
        if (player.rise() == Rise::kick) height_px *= tuning::kick_share;
        seconds = static_cast<float>(rest.size()) * tick_seconds;
    }
    const int rows = stage_.grid().row_at(feet) - stage_.grid().row_at(feet - to_fixed(std::min(height_px, 4096.0F)));
    seconds = std::max(seconds + std::min(rules.max_fall / rules.gravity / 2, 0.5F), 0.0F);
    return flight(here, rows, seconds, speed_ + extra_speed);
}

int CoarseMoveModel::shortfall_ticks(const Stance& real, const Stance& modelled) {
    constexpr int ticks_per_row = 150;
    constexpr int ticks_per_carry = 10;
    constexpr int ticks_per_lack = 150;
    constexpr int ticks_for_other_switches = 100'000;
    if (real.flipped != modelled.flipped) return ticks_for_other_switches;
    const int lacks = (modelled.bottle && !real.bottle ? 1 : 0) + (modelled.stroke && !real.stroke ? 1 : 0) +
                      (modelled.dart != 0 && sign_of(modelled.dart) != sign_of(real.dart) ? 1 : 0) +
                      (real.kicked != 0 && modelled.kicked != real.kicked && modelled.support == Support::none ? 1 : 0);
    const int means =
        lacks * ticks_per_lack + ticks_per_carry * std::max(std::abs(modelled.dart) - std::abs(real.dart), 0);
    if (modelled.support != Support::none) {
        const bool there = real.support == modelled.support;
        return means + (there ? 0 : boarding_ticks(modelled.support) + 1);
    }
    return means + (real.support == Support::none ? 0 : take_off_ticks) +
           ticks_per_row * std::max(modelled.rise - real.rise, 0) +
           ticks_per_carry * std::max(modelled.carry - real.carry, 0);
}

}  // namespace inkhop
