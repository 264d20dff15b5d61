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

constexpr int boarding_ticks(Support support) {
    return support == Support::lift ? 40 : (support == Support::ladder ? 24 : 0);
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
            fits = fits && !map.is_wall(part);
        }
        marks_[index_of(cell)].fits = fits;
    }
    mark_lanes();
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

bool CoarseMoveModel::offers(Cell cell, Support support) const {
    const TileMap& map = stage_.map();
    if (!fits(cell) || map.tile(cell) == Tile::spring) return false;
    if (support == Support::lift) return marks_[index_of(cell)].lift;
    if (support == Support::ladder) return map.tile(cell) == Tile::ladder;
    return map.can_stand_on(cell.shifted(0, 1));
}

Stance CoarseMoveModel::flight(Cell cell, int rows, float seconds, float speed) const {
    const float columns = seconds * speed / static_cast<float>(stage_.rules().tile_px.x) + 1;
    const int carry = static_cast<int>(columns * carry_per_column) - rows * carry_per_row_;
    return {cell, Support::none, clamped_byte(rows, most_rise_rows),
            clamped_byte(std::max(carry, carry_per_column), most_carry)};
}

Stance CoarseMoveModel::take_off(const Stance& from, const Arc& arc, float extra_speed) const {
    const Rules& rules = stage_.rules();
    const float speed = speed_ + extra_speed;
    // He hangs at the top of the arc, and his box is wider than a point.
    const float seconds = static_cast<float>(arc.ticks + rules.coyote_ticks) * tick_seconds +
                          std::min(rules.max_fall / rules.gravity / 2, 0.5F) +
                          static_cast<float>(rules.hero_px.width()) / 2 / speed;
    Stance stance = flight(from.cell, arc.height / stage_.grid().tile.y, seconds, speed);
    stance.bottle = from.bottle;
    return stance;
}

void CoarseMoveModel::visit_moves(const Stance& from, MoveVisitor visitor) const {
    const auto arrive = [&](Stance to, int ticks) {
        if (!fits(to.cell)) return;
        const Tile tile = stage_.map().tile(to.cell);
        const bool entered = to.cell != from.cell;
        to.bottle = to.bottle || (entered && tile == Tile::bottle);
        visitor(to, ticks + (entered && tile == Tile::spikes ? past_spikes_ticks : 0));
    };
    if (from.support != Support::none) return visit_supported_moves(from, arrive);
    visit_flying_moves(from, arrive);
    visit_boosts(from, arrive);
}

void CoarseMoveModel::visit_supported_moves(const Stance& from, MoveVisitor visitor) const {
    const auto step = [&](Cell to, int ticks) {
        for (const Support support : {Support::ground, Support::ladder, Support::lift}) {
            const bool climbs = support == Support::ladder || from.support == Support::ladder;
            const bool rides = support == Support::lift && from.support == Support::lift;
            if (!offers(to, support) || (to.y != from.cell.y && !climbs && !rides)) continue;
            const int boarding = support == Support::lift && !rides ? boarding_ticks(support) : 0;
            visitor({to, support, 0, 0, from.bottle}, rides ? ride_ticks : ticks + boarding);
        }
    };
    for (const int way : {-1, 1}) {
        step(from.cell.shifted(way, 0), column_ticks_);
        step(from.cell.shifted(0, way), climb_row_ticks);
    }
    const TileInfo& below = stage_.map().info(from.cell.shifted(0, 1));
    const bool carried =
        (below.has(Trait::carries_hero) && below.collision == Collision::solid) || from.support == Support::lift;
    visitor(take_off(from, arcs_.jump, carried ? tuning::belt_speed : 0), take_off_ticks);
    visitor({from.cell, Support::none, 0, carry_per_column + 1, from.bottle}, 1);
}

void CoarseMoveModel::visit_flying_moves(const Stance& from, MoveVisitor visitor) const {
    const auto fly = [&](int columns, int rows, int rise, int carry, int ticks) {
        visitor({from.cell.shifted(columns, rows), Support::none, clamped_byte(rise, most_rise_rows),
                 clamped_byte(carry, most_carry), from.bottle},
                ticks);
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
        if (!offers(from.cell, support)) continue;
        visitor({from.cell, support, 0, 0, from.bottle && support == Support::ladder}, boarding_ticks(support) + 1);
    }
}

void CoarseMoveModel::visit_boosts(const Stance& from, MoveVisitor visitor) const {
    if (stage_.map().tile(from.cell) == Tile::spring) visitor(take_off(from, arcs_.spring), 1);
    if (from.bottle) visitor(take_off({from.cell}, arcs_.jump), air_jump_ticks);
    if (from.rise == 0 && marks_[index_of(from.cell)].enemy) {
        const Fixed enemy_height = stage_.grid().fitted(tuning::walker_px).y;
        visitor(take_off(from, {arcs_.bounce.height + enemy_height, arcs_.bounce.ticks}), stomp_ticks);
    }
}

Stance CoarseMoveModel::stance_of(const Player& player) const {
    const Rules& rules = stage_.rules();
    const Grid& grid = stage_.grid();
    const Boxi box = player.box(rules);
    const Fixed feet = box.bottom - 1 - pixels(rules.platform_inset_px);
    const Cell cell = {grid.column_at(box.centre().x), std::clamp(grid.row_at(feet), cells_.first.y, cells_.last.y)};
    if (player.on_ground() || player.climbing() || player.coyote_ticks() > 0) {
        Stance stance =
            take_off({cell, Support::none, 0, 0, player.has_air_jump()}, arcs_.jump, std::abs(player.drift()));
        if (player.climbing()) stance.support = Support::ladder;
        if (player.on_ground())
            stance.support = player.footing()->lift_step == Vec2i{} ? Support::ground : Support::lift;
        return stance;
    }
    const float upward = -player.velocity().y;
    float seconds = upward / rules.gravity;
    float height_px = upward > 0 ? upward * seconds / 2 : 0;
    if (player.rise() == Rise::jump && rules.handling == Handling::curve) {
        const std::span<const float> rest = std::span(stage_.jump_speeds()).subspan(player.rise_ticks());
        height_px = 0;
        for (const float speed : rest) height_px += speed * tick_seconds;
        seconds = static_cast<float>(rest.size()) * tick_seconds;
    }
    const int rows = grid.row_at(feet) - grid.row_at(feet - to_fixed(std::min(height_px, 4096.0F)));
    seconds = std::max(seconds + std::min(rules.max_fall / rules.gravity / 2, 0.5F), 0.0F);
    Stance stance = flight(cell, rows, seconds, speed_ + std::abs(player.drift()));
    stance.bottle = player.has_air_jump();
    return stance;
}

int CoarseMoveModel::shortfall_ticks(const Stance& real, const Stance& modelled) {
    constexpr int ticks_per_row = 150;
    constexpr int ticks_per_carry = 10;
    constexpr int ticks_per_bottle = 150;
    const int bottle = modelled.bottle && !real.bottle ? ticks_per_bottle : 0;
    if (modelled.support != Support::none) {
        const bool there = real.support == modelled.support;
        return bottle + (there ? 0 : boarding_ticks(modelled.support) + 1);
    }
    return bottle + (real.support == Support::none ? 0 : take_off_ticks) +
           ticks_per_row * std::max(modelled.rise - real.rise, 0) +
           ticks_per_carry * std::max(modelled.carry - real.carry, 0);
}

}  // namespace inkhop
